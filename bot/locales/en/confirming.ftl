# Questions before what cannot be undone.

cancel = Cancel
cancelled = Nothing was changed.
sure-or = -# or
sure-resign = Resign **{ $game }**? You come last, and cannot undo it.
sure-resign-yes = Yes, resign
sure-leave = Leave **{ $game }**? A computer takes your seat, and you come last unless you take it back.
sure-leave-yes = Yes, leave
sure-hint = The table is told of a hint. After one, you can lose rating in this match but not gain it.
sure-hint-yes = Yes, give me a hint
sure-end-match = End match #{ $number } with no result? This cannot be undone.
sure-end-match-yes = Yes, end it
