name = Pig
aliases = Greedy Pig
tagline = Throw as often as you dare.
rules = Throw the die and add it up, until you bank the points or lose them to a 1. The first to bank 50 wins.
bank = Bank { $points }
threw = { $who } throws { $face }.
banked = { $who } banks { $points }.
alt = At stake: { $points }. Scores in seat order: { $scores }.

lesson-pig-goal = Throw the die and add it up. The first to bank 50 points wins.
lesson-pig-bank = Bank to keep these points, or throw again for more.
lesson-pig-one = A **1** loses all the points of that turn.
