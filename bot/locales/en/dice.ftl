# What the dice games share.

dice-throw = Throw { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
dice-keep = Keep { $kept }, throw { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
dice-keep-others = Keep other dice…
dice-threw = { $who } throws { $thrown }.
dice-kept-and-threw = { $who } keeps { $kept } and gets { $thrown }.
dice-turn-of = { $who } has the dice.
dice-in-the-cup = Nothing is thrown yet.
dice-on-the-table = The dice show { $dice }.
dice-throws-left = { $left ->
        [0] No throw
        [one] 1 throw
       *[other] { $left } throws
    } left.
dice-round = Round { $round } of { $rounds }.
dice-totals = Totals: { $totals }.
dice-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
dice-tokens = { $tokens ->
        [one] 1 token
       *[other] { $tokens } tokens
    }
dice-all-tokens = Tokens: { $held }; in the pot { $pot }.

dice-stop-with = Stop: { $hand }
dice-making = The hand: { $hand }.
dice-to-beat = To beat: { $hand }, by { $who }.
dice-leading = Others get no more throws.
dice-limit = The leader allows { $limit ->
        [one] 1 throw
       *[other] { $limit } throws
    }.
dice-tie-break = One throw each settles the tie between { $who }.
dice-stood = { $who } has **{ $hand }**.
dice-threw-once = { $who } throws **{ $hand }**.
dice-threw-for-tie = { $who } throws **{ $hand }** to break the tie.
dice-tied = A tie! One more throw for { $who }.

hint-dice-match-odds = That gives the best chance of winning the match, about { $percent }%.

# The words that /move understands.
dice-typed-keep = keep, hold, k
dice-typed-stop = stop, stand, stay, stick, sail, keep all
dice-typed-throw = throw, roll, reroll, t, r
dice-typed-throw-all = throw all, roll all, reroll all, keep none, keep nothing

pic-dice-kept = Kept

no-dice-throw-first = Throw the dice first.
no-dice-no-throws-left = You have no throw left.
no-dice-say-what-to-keep = Say which dice to keep, as in “keep 6 6”, or “throw all”.
no-dice-not-there = Those dice are not there. You have { $dice }.
no-dice-all-kept = That keeps every die, which leaves nothing to throw.
