name = 421
aliases = Four Two One, Quatre-vingt-et-un, Four Twenty-one, Quatre-cent-vingt-et-un
tagline = Three dice, twenty tokens, and nobody wants them.
rules =
    Be the first with no tokens. Hands of three dice, from best to worst, with their values:
    - **421** (10), then **111** (7)
    - 611, 666 (6) · 511, 555 (5) · 411, 444 (4) · 311, 333 (3) · 211, 222 (2)
    - the runs 654, 543, 432, 321 (2)
    - all others, highest digits first, from 665 down (1)
    - **221**, the worst of all

    { "" }**Taking tokens.** The pot holds 20 tokens. Everyone throws once, at any time, and the worst hand takes the value of the best from the pot. Repeat until it is empty.

    { "" }**Giving them away.** Whoever has most tokens leads (the earliest seat, if level), and throws up to three times, keeping any dice. The others may throw no more often. The best hand gives its value, or all that it has, to the worst, who leads next.

    - 221 is given exactly 2, whatever the best hand is.
    - A tie for best or worst is settled by one throw each, but the first hands set the value. While the pot lasts, a tie for best needs no throw.
    - With no tokens you are safe and leave. The first to leave wins, and all who have none once the pot is empty share first place. Whoever holds every token has lost.
quick = A pot of ten tokens.

hand = { $hand }, worth { $value }
hand-worst = { $hand }, the worst hand
charging = The worst hand takes tokens.
discharging = The best hand pays the worst.
worst-so-far = Lowest: { $hand }, by { $who }.
safe = safe

charged = { $who } has the worst hand and takes { $tokens ->
        [one] **1** token
       *[other] **{ $tokens }** tokens
    } from the pot.
summed-charged = Tokens from the pot · { $gains }
pot-emptied = The pot is empty. Now to get rid of the tokens!
discharged = { $who } gives { $tokens ->
        [one] **1** token
       *[other] **{ $tokens }** tokens
    } to { $to }, who has the worst hand.
summed-discharged = Tokens passed on · { $gains }
got-safe = { $who } has no tokens and is safe!
why-best = The best hand, { $hand }, is worth { $value }.
why-worst = 221 is always given 2.
pot-ran-out = The pot had no more.
ran-out = { $who } had no more.

final-safe = no tokens, safe { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    }
final-lost = left with all { $tokens }

hint-shed = On average, that gets rid of the most tokens.
hint-least-harm = On average, that brings you the fewest tokens.

pic-safe = Safe
