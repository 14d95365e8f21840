card-joker = Joker
suit-clubs = treflă
suit-diamonds = caro
suit-hearts = cupă
suit-spades = pică

penalty-points = { $count ->
    [one] { $count } punct
    [few] { $count } puncte
   *[other] { $count } de puncte
} de penalizare
