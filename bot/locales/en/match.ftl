# The table, the hand and More.

title = ### { $name }
title-quick = ### { $name } · quick
computer = Computer
computer-number = Computer { $number }
player-number = Player { $number }
somebody = Somebody
in-thread = **{ $name }** is being played in { $thread }.

call-over = { $who }, the match is over.
call-homeless = { $who }, this match is paused.
call-turn = { $who }, it is your turn.
call-reminder = ⏰ { $who }, your time is running out.
remind-privately = ⏰ Your time is running out.
your-turn = 👉 **Your turn**
hand-waits = ⏳ Waiting for the others.
to-play = 👉 To play: { $who }
until = { $turn } · due { $time }
seed-hash = -# Seed hash `{ $hash }`
seed-revealed = -# Seed `{ $seed }`

my-hand = My hand
rules-key = Rules
more = More
refresh = Refresh
go-to-table = Go to the table
rematch = Rematch
resume = Resume
i-am-back = I'm back
claim-win = Claim the win
agree = Agree
decline = Decline
resign = Resign
download = Download the record

attendance-autopilot = 🤖 on autopilot
attendance-away = 🤖 away
attendance-left = 🤖 left
attendance-resigned = 🤖 resigned

note-timed-out = ⏰ { $who } ran out of time, so a computer makes this move.
summed-note-timed-out = ⏰ { $who } ran out of time, so a computer moved.
note-gone-away = ⏰ { $who } ran out of time again. A computer plays until they are back.
note-back = 👋 { $who } is back.
note-left = 🚪 { $who } leaves, and a computer takes the seat.
note-resigned = 🏳️ { $who } resigns.
note-autopilot = 🤖 { $who } lets a computer play for a while.
note-took-seat = 👋 { $who } takes over the seat.
note-taken-back = ↩️ { $who } takes a move back.
note-declined = { $who } declines.
note-hint = 💡 { $who } asks for a hint.
note-clock-started = ⏰ { $who } starts the clock: a week a turn.
note-queue-dropped = The move that { $who } had queued is no longer legal.

paused-agreement = ⏸️ **Paused** by agreement. Any player can resume.
paused-nobody-there = ⏸️ **Paused**, because nobody is at the table. Any player can resume.
paused-channel-lost = ⏸️ **Paused**, because I lost the table's channel. Use `/board` in any channel of the server to go on.
closed-agreement = The players abandoned this match.
closed-admin = The organiser or a server manager ended this match.
ended-played-out = ### 🏁 Final places
ended-resignation = ### 🏁 Ended by resignation
ended-draw = ### 🏁 Draw by agreement
ended-claim = ### 🏁 Won in the other's absence
place = { $place } { $who }
place-and-score = { $place } { $who } · { $score }
place-number = **{ $number }th**

proposal-draw = 🤝 { $who } offers a draw.
proposal-take-back = ↩️ { $who } asks to take back { $moves ->
    [one] the last move.
   *[other] the last { $moves } moves, counting both sides'.
}
proposal-pause = ⏸️ { $who } asks to pause the match.
proposal-abandon = 🛑 { $who } asks to abandon the match, with no result.
proposal-take-seat = 🪑 { $newcomer } asks for the seat of { $who }.
proposal-waiting = To answer: { $who }
motion-draw = Offer a draw
motion-take-back = Take back
motion-pause = Pause
motion-abandon = Abandon
take-seat = Take the seat of { $who }

more-hint = Hint
more-queue = Queue a move
more-clock = Start the clock
more-leave = Leave my seat to a computer
more-over = This match is over, and its record is open to anyone.
more-vacancy = You are watching. With the table's consent, you can take a computer's seat.
more-watching = You are watching, and no seat is free. `/play` starts a match of your own.
downloads = `parlour replay` checks every throw, shuffle and score of the JSON record against the seed.

autopilot = Autopilot
assist-off = Autopilot: off
assist-off-means = You make every move yourself
assist-roll = Roll for me
assist-roll-means = Only throws with nothing to decide
assist-forced = Play my forced moves and cards
assist-forced-means = Saves time, but others may guess that you had no choice
autopilot-hour = Play my seat for an hour
autopilot-day = Play my seat for a day
autopilot-week = Play my seat for a week
autopilot-means = An easy computer plays until then, or until you are back

hinted = 💡 My choice: **{ $move }**
queue-intro = Choose your next move. It stays secret, and is played **whatever the others do**, if it is still legal.
queued = Queued: **{ $move }**. It will be played whatever the reply, if it is still legal.
queue-this = Queue this move
unqueue = Cancel it

move-made = ✓ Your move is made.
done = ✓ Done.
done-resign = You have resigned.
done-leave = You have left your seat. You can take it back here, or later under **More** on the table.
done-propose = ✓ It happens as soon as the other players at the table agree.
done-autopilot = ✓ A computer plays your seat. Press **I'm back** to take it again. While nobody else is at the table, the match waits instead.
done-assist-off = ✓ You make every move yourself.
done-assist-roll = ✓ I will roll for you in this match.
done-assist-forced = ✓ I will play for you whenever you have only one move.
dms-closed = 📭 I cannot send you DMs, so **My hand** is your way in. To get hands by DM, allow direct messages in this server's Privacy Settings, then open `/settings`.
try-dms = Try DMs again

no-not-seated = You have no seat in this match. Join a lobby, or start your own with `/play`.
no-stale = That control is out of date, so nothing was played. Use the latest table, or bring it down with `/board`.
no-phase-lobby = This match has not started yet.
no-phase-playing = This match is under way.
no-phase-paused = This match is paused.
no-phase-finished = This match is over.
no-phase-closed = This match was closed.
no-unknown-match = That match no longer exists.
no-unknown-control = I do not know that control. `/board` brings a fresh table.
no-no-match = You have no match going here. `/play` starts one.
no-not-your-match = That is not one of your open matches here. `/matches` lists them.
no-which-match = That is a move in more than one of your matches. Pick it from the suggestions, or fill in `match`.
no-cannot-queue = That cannot be queued now. If it is your turn, just play it.
no-cannot-claim = That is possible only while the other player is out of time, is away or has left.
no-cannot-propose = That cannot be proposed now.
no-no-vacancy = That seat is not free for you.
no-no-assist = In this game your own reactions count, so I cannot play parts of it for you.
no-no-hints = There are no hints here, or not now.
no-proposal-open = The table has another question to answer first.
no-proposal-gone = That question has been settled.
no-already-agreed = You have agreed already. The others must answer.
no-busy = I am very busy, and nothing was changed. Please try again in a moment.
no-too-fast = That is more than { $limit } presses a second. Wait a moment, then try again.
sorry = Sorry, something went wrong on my side. Your matches are safe; please try again.
sorry-storage = Sorry, I could not reach my records, so that did not count. Please try again, and tell my host if it goes on.
sorry-blocked = This server's AutoMod blocked my answer.

# What a phone shows. The news follows after a colon.
alert-turn = Your turn in { $game }
alert-reminder = Your time is running out in { $game }
alert-over = { $game } is over
alert-homeless = { $game } is paused, because its channel is gone
no-unreadable-match = Match #{ $number } is damaged, and I cannot read it. A server manager can end it with `/admin`. Your other matches are safe.
ended-last-day = ### 🏁 Ended, since its time was over
cut-off-by-score = -# By the score so far; if level, less time used wins.
cut-off-by-time = -# Less time used wins.
until-cut-off = { $turn } · the match ends { $time }
unrated-cut-off = -# Unrated: it was not played to its end
closed-last-day = The deadline passed before this match was finished.
call-proposal = { $who }, the table has a question for you.
call-time-up = { $who }, the other side's time is up.
alert-proposal = A question for you in { $game }
alert-time-up = You can claim the win in { $game }, or give more time
thinking = 🤔 { $who } { $count ->
    [one] is thinking…
   *[other] are thinking…
}
until-pause = { $turn } · time is up, and the match pauses { $time }
on-holiday = 🌴 away until { $time }
my-board = My board
give-time = Give more time
take-seat-back = Take my seat back
more-log = Moves
more-plans = If… then…
more-left = A computer holds your seat. You can take it back until somebody else has taken it.
log-empty = No move has been made yet.
log-earlier = -# The earlier moves are in the file.
log-last-visit = ── Your last visit ──
news-left-out = -# ⋯ { $count ->
    [one] one ordinary move
   *[other] { $count } ordinary moves
}
news-many-left-out = -# ⋯ many ordinary moves
final-left = left
final-resigned = resigned
rated = -# Rated
rated-with-help = -# Rated, but { $who } had help, and cannot gain rating
unrated-luck = -# Unrated: pure luck
unrated-computers = -# Unrated: a computer plays
unrated-position = -# Unrated: it began from a set-up position
unrated-changed = -# Unrated: a move was taken back, a seat changed hands or help was given
unrated-left = -# Unrated: somebody has left
proposal-unrates = -# The match would no longer be rated.
note-proposal-declined = { $who } declines { $detail ->
    [draw] the draw offer
    [take-back] the take-back
    [pause] the pause
    [abandon] the request to abandon
   *[take-seat] the request for a seat
}.
note-proposal-withdrawn = Withdrawn: { $detail ->
    [draw] the draw offer
    [take-back] the take-back
    [pause] the pause
    [abandon] the request to abandon
   *[take-seat] the request for a seat
}.
note-proposal-lapsed = No longer open: { $detail ->
    [draw] the draw offer
    [take-back] the take-back
    [pause] the pause
    [abandon] the request to abandon
   *[take-seat] the request for a seat
}.
note-moves-taken-back = ↩️ { $who } takes back { $detail ->
    [one] one move.
   *[other] { $detail } moves.
}
note-time-up = ⏰ { $who } ran out of time.
note-more-time = ⏰ { $who } gives another turn's time.
note-chores-on = 🤖 { $who } has me throw for those who are away.
note-chores-off = 🎲 { $who } has everyone throw their own dice.
chores-on = Throw for the absent
chores-off = Everyone throws their own
forced-offer = -# If I play forced cards, others may guess.
forced-yes = Play my forced cards
forced-no = No, thanks
which-match = Which match is that for? Nothing has been played yet.
no-no-autopilot = No computer moves for a person in a rated duel. `/away` stops your clock.
closed-played-out = 🎉 That was the lesson. You are ready to play!
seed-fingerprint = -# 🎲 `{ $hash }`
