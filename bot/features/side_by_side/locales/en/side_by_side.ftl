# Side by side.

side-title = ## { $name } · side by side
side-intro = Each of you plays the same dice or deals alone, whenever it suits you.
side-finished = ✅ { $who } has finished
side-stopped = 🏳️ { $who } did not finish
side-playing = ⏳ { $who }
side-expects = { $missing ->
    [one] *Waiting for one more person to join.*
   *[other] *Waiting for { $missing } more people to join.*
}
side-deadline = The results come when everyone has finished, or { $time }.
side-nobody = Nobody finished in time.
side-alt = Each score, round by round.
side-replays = Watch somebody's game
side-scoreboard = Scoreboard
pic-side-round = Round
pic-side-ahead = Ahead


side-own-deadline = -# Side by side · due { $time }
side-own-result = **Your result: { $result }.** The scoreboard compares them once everyone has finished.
side-own-place = **Your result: { $result }.** That is place { $place } of { $entrants }.

alert-side = Your game of { $game } is ready
alert-side-over = The results of { $game } are in

no-side-alone = Side by side takes at least two people. Wait for somebody to press Join.
no-side-closed = This one is closed. **Rematch** starts another once the results are in.
no-side-not-in = You have no game here yet. Press **Join** to get one.
side-invited = ✉️ { $who } is invited
side-declined = The rematch no longer waits for you.
side-has-started = This game has just started side by side. Use the buttons on its scoreboard.
alert-side-rematch = A rematch of { $game } waits for you
