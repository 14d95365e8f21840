# What Crazy Eights and President share.

shedding-deal-number = Deal { $number } of { $deals }
shedding-holds = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
shedding-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
shedding-alt-hand = Your hand: { $cards }.
shedding-alt-over = The final score sheet.
