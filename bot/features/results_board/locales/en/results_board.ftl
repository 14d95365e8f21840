# A server's channel for results.

page-results = Results channel
results-intro =
    ### Results channel
    One message there keeps the leaderboard up to date, and announces each month’s champion and each tournament’s winner. It rings nobody.
results-off = There is none yet.
results-on = Results go to { $channel }.
results-lost = I can no longer post in { $channel }. Choose a channel again.
results-pick = Choose a channel
results-stop = Stop posting results
no-results-one-channel = Choose just one channel for results.
no-results-barred = I cannot post there. I need View Channel and Send Messages in it.

results-honours = ### 👑 Winners
results-champions = 👑 { $count ->
    [one] Champion
   *[other] Champions
} · { $season }: { $who }
results-tournament = 🏆 { $title } · { $date }: { $who }
results-standing = -# This keeps itself up to date.
results-closed = -# This is no longer kept up to date.
results-mine = My rank
