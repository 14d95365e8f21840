# The daily challenge.

command-daily = Play today's challenge: the same dice or deals for the whole server
command-daily-game = Another game than the day's

daily-title = ## 📅 Daily challenge · { $name }
daily-intro = The same dice or deals for everyone, and one try each. It ends { $time }.
daily-over = This one is over. `/daily` has today's.
daily-yesterday = **Yesterday: { $name }** · { $entrants } finished

daily-own-deadline = -# Daily challenge · one try · ends { $time } · { $goal }
daily-own-place = 📅 **Your result: { $result }.** That is place { $place } of { $entrants }.
daily-unfinished = 📅 You did not finish this challenge.
daily-hard = 🤖 The hard computer, with the same luck: { $result }.
daily-hard-playing = 🤖 The hard computer is still playing. `/daily` will show how it did.
daily-streak = 🔥 Streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
daily-share = To share: `{ $line }`
daily-share-head = Parlour daily { $day } · { $name }
daily-beat-hard = beat 🤖
daily-next = -# The next one starts { $time }.

page-daily-admin = Daily challenge
daily-settings =
    ### Daily challenge
    The day turns at midnight in **{ $zone }**. Choose a channel to have each day's game posted there, with yesterday's winners. It rings nobody.
    -# To follow summer time, set your own zone with `/settings timezone:` and use it here.
daily-no-channel = Not posted in any channel
daily-zone = The server's time zone
daily-own-zone = Use { $zone }

no-daily-game = That game has no daily challenge. These have one: { $choices }.
no-daily-variant = There is no daily challenge in { $variant }. There is one in { $game }, by the box's rules.
daily-today = -# `/daily` has today's.
daily-luck = The luck was fixed before anyone played. Its seed is shown here once nobody plays it any more.
daily-earlier = **{ $day } · { $name }**
