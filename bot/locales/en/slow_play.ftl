# Matches that take days: /next, /away, the time zone and conditional moves.

pace-three-days = Three days a turn
command-next = Play in the match that has waited longest for you
next-none = Nothing is waiting for you. `/play` starts a game.
next-done = ✓ Nothing else is waiting for you.
next-played = ✓ Played in **{ $game }**.
next-waits = 👉 { $count ->
    [one] Another match is waiting for you.
   *[other] { $count } other matches are waiting for you.
}
next-go = Next match
command-away = Stop your clocks for some days
command-away-days = For how many days; 0 if you are back
holiday-begun = 🌴 Your clocks stand still until { $time }, except at live tables and past a series' last day. Days left of this year's { $most }: { $left }. `/away days:0` ends it early.
holiday-ended = ✓ Your clocks are running. Days left of this year's { $most }: { $left }.
no-holiday-too-long = { $left ->
    [0] You have used all of this year's { $most } days away.
    [one] This year you can be away for only one more day.
   *[other] This year you can still be away for up to { $left } days.
}
zone-ask = 🌙 This match may take days. What time is it where you are? Then I can keep your nights quiet.
zone-pick = My time now
zone-set = ✓ Noted. To follow summer time too, name your city in `/settings timezone:`.
zone-quiet = ✓ I will not ring you at night. `/settings` changes that.
plan-title =
    ### If… then…
    -# Your replies stay secret, and each is played only after the move before it.
plan-pair = if **{ $move }** then **{ $reply }**
plan-ask-move = If { $who } plays…
plan-ask-reply = …then you play:
plan-ask-more = ✓ Saved. And if { $who } then plays…
plan-new = Another line
plan-clear = Clear all
no-plan-move = I cannot follow the line at “{ $move }”. { $cause }
no-plan-unanswered = Each of the other side's moves needs your reply, as in `if Be7 then Re1`.
no-plan-too-long = A line can hold at most { $most } of your replies.
no-plan-too-many = You can keep at most { $most } lines.
no-plan-nowhere = Conditional moves are for Chess, Draughts and Morris, while you wait for the other side.
queue-unless-planned = -# An **If… then…** line that fits the reply goes first.
plan-otherwise = Otherwise your queued move: **{ $move }**.
