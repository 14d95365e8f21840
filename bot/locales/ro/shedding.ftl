shedding-deal-number = Runda { $number } din { $deals }
shedding-holds = { $count ->
    [one] o carte
    [few] { $count } cărți
   *[other] { $count } de cărți
}
shedding-points = { $count ->
    [one] { $count } punct
    [few] { $count } puncte
   *[other] { $count } de puncte
}
shedding-alt-hand = Cărțile tale: { $cards }.
shedding-alt-over = Foaia de scor finală.
