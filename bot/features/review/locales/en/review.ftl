review = Review
review-found = { $count ->
    [one] One choice cost you something, judged by what you could see.
   *[other] These { $count } choices cost you most, judged by what you could see.
}
review-nothing = I found no costly choice. Well played!
review-no-choices = This game has no choices to review.
review-moment = **Your move { $number }:** { $made }
    💡 Better: **{ $better }**
no-review-not-yours = A review is of your own moves, and you made none in this match.
no-review-sealed = The others are still playing with the same luck. Your review opens when they are done.
review-analyse = Analyse on lichess

## What a choice cost

review-points = It cost about { $cost ->
    [one] one point
   *[other] { $cost } points
}.
review-tokens = It cost about { $cost ->
    [one] one token
   *[other] { $cost } tokens
}.
review-tricks = It cost about { $cost ->
    [one] one trick
   *[other] { $cost } tricks
}.
review-miles = It cost about { $cost ->
    [one] one mile
   *[other] { $cost } miles
}.
review-turns = It cost about { $cost ->
    [one] one turn
   *[other] { $cost } turns
}.
review-squares = It cost about { $cost ->
    [one] one square
   *[other] { $cost } squares
}.
review-pawns = It cost about { $cost ->
    [one] one pawn
   *[other] { $cost } pawns
}.
review-men = It cost about { $cost ->
    [one] one man
   *[other] { $cost } men
}.
review-percent = Your chance of winning fell by about { $cost } in 100.
review-missed-win = That would have won by force.
review-allowed-loss = Your move let the other side force a win.
