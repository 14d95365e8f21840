card-joker = Joker
suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades

penalty-points = { $count ->
    [one] { $count } penalty point
   *[other] { $count } penalty points
}
