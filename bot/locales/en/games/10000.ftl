name = Dice 10,000
aliases = Farkle, 10000, Ten Thousand, Zilch, Farkel, Dice 10000, Dix Mille, Zonk, Hot Dice, Greed, Zehntausend
akin = 5000, Cosmic Wimpout
tagline = Bank your points, or risk them on one more throw.
rules =
    Throw five dice and set the scoring ones aside. Then **bank** the turn's points, or **throw the rest** for more. A throw that scores nothing loses all the turn's points. The first to bank 10,000 wins.

    - A **1** is 100 and a **5** is 50.
    - **Three alike** are 100 times the face, but three 1s are 1,000.
    - A **fourth alike** doubles that, and a **fifth** doubles it again.
    - A **run** of five (1 to 5, or 2 to 6) is 1,500.

    Three alike and runs must fall in one throw, but a fourth or fifth die may join three alike set aside earlier. When all five dice have scored you may throw all five again, and then nothing is left to join.

    Your **first bank** must be at least 750.

    Every scoring die is set aside for you. A table may let players choose instead: keep at least one, and only dice that score.
quick = The first to 3,000 wins.

differs = Farkle is played with six dice, and often scores three pairs. The box has five dice, and a first bank of 750.

option-keep = Scoring dice
option-keep-all = All are set aside
option-keep-choose = Players choose which to set aside

bank = Bank { $points }
keep-for = Keep { $kept } ({ $points }), throw { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
thrown = Thrown: { $thrown }.
aside = Set aside: { $aside }.
scoring = Scoring: { $dice }, for { $gain }. This turn stands at { $points }.
all-five = All five have scored, so all five may be thrown again.
turn-alone = Turn { $turn }. The fewer turns you take, the better.
to-open = A first bank needs { $points }.
to-go = { $points } more in the bank wins.

in-turns = { $points } in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }

banked = { $who } banks **{ $points }** and has { $total }.
summed-banked = Banked · { $gains }
why-banked = That is { $gain } for { $dice }{ $earlier ->
        [0] .
       *[other] , and { $earlier } set aside before.
    }
busted = { $who } throws { $dice }: nothing scores{ $points ->
        [0] .
       *[other] , and **{ $points }** points are lost.
    }
summed-busted = Turns lost by { $who }: { $count }

hint-fewest-turns = On average, that reaches the target in the fewest turns.

pic-aside = Aside
pic-turn = This turn

typed-bank = bank, b

no-first-bank = Your first bank must be at least { $needed }, and this turn has only { $points }.
no-keep-or-bank = Say which scoring dice to keep, as in “keep 1 5”, or “bank”.
no-only-scoring = Keep at least one die, and only dice that score.
no-all-scoring = At this table every scoring die is set aside, and no other.
