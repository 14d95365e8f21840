card-joker = Joker
suit-clubs = treflă
suit-diamonds = caro
suit-hearts = cupă
suit-spades = pică
