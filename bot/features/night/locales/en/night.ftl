# Game night.

command-night = Play a series of games with one group and one scoreboard
command-night-games = How many games; 3 unless you say
command-night-picking = Who picks each game
picking-host = The host picks each game
picking-random = Games are drawn at random
picking-loser = The last loser picks the next game

night-title = ## 🌙 Game night
night-intro = Take a seat once, and play one game after another. Each game earns you 2 points for everyone you beat, and 1 for everyone you tie with.
night-games = { $games } games
night-start = Start
night-quick = Start with quick games
night-end = End the night
night-progress = -# Game { $number } of { $games }
night-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
night-gone = has left
night-call = { $who }, the next game is waiting for you.
night-chooser = 👉 To pick the next game: { $who }
night-drawn = 🎲 The draw gives **{ $name }**.
night-starts = -# { $name } starts by itself { $time }.
night-play = Play { $name }
night-playing = Now playing **{ $name }**. Whoever joins is dealt in from the next game.
night-stalled = I could not open that match. Somebody may have too many open ones; `/matches` lists them.
night-closed = This night ended before any game was finished. `/night` starts another.
night-won = 🏆 { $who } { $count ->
    [one] wins the night!
   *[other] share the night's win!
}

no-night-stale = The night has moved on, so nothing was changed. `/night` brings its scoreboard down.
no-night-not-guest = You are not part of this night. Press Join to be dealt in.
no-night-not-chooser = Somebody else picks this game.
alert-night = Game night: the next game is waiting for you.

sure-night-end = End the night for everyone? A match under way then earns no points.
sure-night-end-yes = Yes, end the night
sure-night-leave = Leave the night? A computer takes your seat in a match under way. Your points stay, and **Join** brings you back.
sure-night-leave-yes = Yes, leave
