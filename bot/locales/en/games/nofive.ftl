name = No Five, No Two
aliases = No Five, Stuck in the Mud, Drop Dead
tagline = Keep throwing until the 5s and 2s have taken every die.
rules =
    Throw four dice. Put every **5** and every **2** aside, and add up the others. Throw those again, and again, adding as you go, until no die is left.

    - A 5 or a 2 scores nothing, but it does not spoil the throw: 6 5 3 2 scores 9, and the 6 and the 3 are thrown again.
    - One press plays your whole turn, and the picture shows every throw.
    - Everyone may throw for the round at any time. The turns are played in seat order.

    The most points after ten rounds wins. An average turn makes 28.
quick = Three rounds.

differs = In the well-known game a 5 or a 2 spoils the whole throw. In the box the other dice still count.

latest-throws = The last throws of { $who }: { $throws }
threw-out = { $who } scores **{ $points }**: { $sums }.
summed-threw-out = Scored · { $gains }
