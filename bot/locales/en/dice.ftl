# What the dice games share.

dice-throw = Throw { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
dice-keep = Keep { $kept }, throw { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
dice-keep-others = Keep other dice and throw the rest…
dice-threw = { $who } throws { $thrown }.
dice-kept-and-threw = { $who } keeps { $kept } and throws { $thrown }.
dice-turn-of = { $who } has the dice.
dice-in-the-cup = Nothing is thrown yet.
dice-on-the-table = The dice show { $dice }, with { $left ->
        [0] no throw
        [one] 1 throw
       *[other] { $left } throws
    } left.
dice-round = Round { $round } of { $rounds }.
dice-totals = Totals: { $totals }.
dice-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }

# The words that /move understands.
dice-typed-keep = keep, hold, k
dice-typed-throw = throw, roll, reroll, t, r
dice-typed-throw-all = throw all, roll all, reroll all, keep none, keep nothing

pic-dice-kept = Kept

no-dice-throw-first = Throw the dice first.
no-dice-no-throws-left = You have no throw left.
no-dice-say-what-to-keep = Say which dice to keep, as in “keep 6 6”, or “throw all”.
no-dice-not-there = Those dice are not there. You have { $dice }.
no-dice-all-kept = That keeps every die, which leaves nothing to throw.
