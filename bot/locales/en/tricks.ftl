# What the trick games share.

trick-played = { $who } plays { $card }.
trick-took = { $penalty ->
    [0] { $who } takes the trick with { $card }.
   *[other] { $who } takes the trick with { $card }: { $penalty } penalty points.
}
trick-scored = Scores: { $scores }.
summed-took = Tricks · { $gains }
summed-scored = { $count ->
    [one] The deal is over
   *[other] { $count } deals are over
} · { $gains }
trick-deal = Deal { $number } of { $deals }.
trick-trump = Trump: { $suit }.
trick-no-trump = No trump.
trick-led = Led: { $suit }.
trick-must-follow = Follow suit: { $suit }.
trick-must-trump = No { $suit }: you must trump.
trick-free = No { $suit }: play any card.
trick-hand = Your hand: { $cards }.
trick-now = This trick: { $cards }; { $best } is winning.
trick-last = Last trick: { $cards }; { $best } won.
trick-gone = Gone: { $suits }.
trick-shown-out = Out of { $suit }: { $seats }.
trick-over = The final score sheet.
trick-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

no-trick-not-held = That card is not in your hand.
no-trick-follow = You must follow suit: play { $suit ->
    [C] a club
    [D] a diamond
    [H] a heart
   *[S] a spade
}.
no-trick-trump = You cannot follow suit, so you must trump: play { $suit ->
    [C] a club
    [D] a diamond
    [H] a heart
   *[S] a spade
}.

hint-trick-only = It is the only card that you may play.
hint-trick-lead = This lead does best over the ways in which the other cards may lie.
hint-trick-take = It takes the trick, and you lead next.
hint-trick-ahead = It beats the cards played so far.
hint-trick-duck = It leaves this trick to somebody else.
hint-trick-discard = You cannot follow suit, and are best off without this card.

pic-trick-deal = Deal
pic-trick-last = Last trick
pic-trick-gone = Gone
pic-trick-trump = Trump
pic-trick-no-trump = No trump
pic-trick-total = Total
