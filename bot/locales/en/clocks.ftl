clock-name = Clock { $clock }
command-clock = A clock for chess, draughts or Morris: minutes+seconds a move, such as 3+2, or 3d+12h
no-unknown-clock = “{ $text }” is not a clock. Write the minutes for each side and the seconds that a move adds, such as 3+2, or days and hours, such as 3d+12h.
no-clock-out-of-range = A clock starts with between { $seconds } seconds and { $days } days, and a move adds at most { $added } days.
no-takes-no-clock = Only chess, draughts and Morris have a clock. For this game, choose a pace: fast is 30 seconds a turn.
clock-standing = ⏱️ { $time }
clock-days = { $days } d { $hours } h
ended-flag = ### 🏁 Out of time
flag-is-draw = -# A draw, since the other side cannot mate.
pace-fast = Fast: 30 seconds a turn

note-covered = ⏰ { $who } missed a turn. A computer plays until they press **I'm back**.
call-covered = { $who }, a computer is playing for you. Press **I'm back** to take your seat again.
alert-covered = A computer is playing for you in { $game }. Press “I'm back” to take your seat again

more-nudge = Nudge
call-nudge = 👋 { $who }, the table is waiting for you.
alert-nudge = The table is waiting for you in { $game }
done-nudge = ✓ I will ring them, as far as their settings and quiet hours allow.
no-nobody-to-nudge = There is nobody to nudge. Each player can be nudged once a turn.

clock-other = Another clock…
clock-title = Clock
clock-field = Minutes each + seconds a move
clock-note = Such as 3+2, or 3d+12h for days and hours

auto-roll = Auto-roll
done-auto-roll = ✓ I will roll for you, and move when you have only one move. Switch it off under **More**.

invite-call = Invite the call
no-nobody-in-call = I see nobody else in this call whom I can invite.
no-call-too-big = The call has more people than there are free seats. Pick your guests from the menu.
