name = Ludo
aliases = Little Horses, Petits Chevaux
akin-variant-classic = Parcheesi, Pachisi, Parchís, Sorry, Trouble, Frustration, Aggravation, Ludo King
tagline = Race your pawns round the ring, and send the others home.
quick = Two pawns each, and the first to finish ends the match. The others are placed by pawns finished.
rules =
    Take your four pawns once round the ring, up your ladder and off the board. The first to do it wins; the others play on for their places.

    - A **6** brings a pawn out onto your start square, or moves another. Every 6 earns another throw.
    - Land **exactly** on an opponent to send that pawn home. No square is safe.
    - **Nothing jumps.** A pawn stops behind any pawn that it would pass, and behind its own colour.
    - Coming out captures an opponent on your start square. Your own pawn there bars the way.
    - After one lap a pawn stops at the **foot of its ladder**, whatever is left of the throw. An opponent standing there is captured only by an exact throw.
    - Step 1 takes exactly a 1, step 2 a 2, and so on to step 6. One more 6 takes the pawn off. One pawn to a step. In a quick game, a higher throw climbs too.
    - If you can move, you must. When only one move is possible, it is made for you.

differs = In the box nothing jumps, no square is safe, and each step of the ladder takes its own number. For the well-known game, choose the classic rules.

name-variant-classic = Classic Ludo
aliases-variant-classic = Classic Ludo, Mensch ärgere dich nicht
rules-variant-classic =
    Take your four pawns once round the ring, up your ladder and off the board. The first to do it wins; the others play on for their places.

    - A **6** brings a pawn out onto your start square, or moves another. It earns another throw, but a **third 6** in a row moves nothing and ends your turn.
    - Pawns **jump** over others, and always go the whole throw. Two of yours never share a square or a step.
    - Land **exactly** on an opponent to send that pawn home. Coming out does so too.
    - A pawn on its **own start square** 🛡️ is safe, and nobody else may land there then.
    - After one lap a pawn walks up its ladder by the throw. The goal, after the sixth step, takes an **exact** throw.
    - If you can move, you must. When only one move is possible, it is made for you.

option-variant = Rules
option-variant-box = The box's, where nothing jumps
option-variant-classic = Classic: pawns jump, and starts are safe

threw = { $who } throws { $face } { $kind ->
        [enter] and brings a pawn out.
        [enter-capture] and comes out, sending { $victim } home! 💥
        [capture] and sends { $victim } home! 💥
        [blocked] but moves only { $squares }, up to another pawn.
        [foot] and reaches the ladder.
        [climb] and climbs to step { $step }.
        [off] and takes a pawn off! 🎉
       *[run] and has { $left } to go.
    }
threw-in-vain = { $who } throws { $face }: no move.
third-six = { $who } throws a third { $face } in a row and loses the turn.
summed-captures = { $who } sends { $victims } home! 💥
summed-off = Pawns taken off: { $who } 🎉
finished = 🏁 { $who } { $place ->
        [1] has every pawn off and wins!
        [2] finishes second.
       *[3] finishes third.
    }

choice = { $letter }: { $kind ->
        [enter] bring a pawn out
        [enter-capture] come out and capture { $victim }
        [capture] capture { $victim }
        [blocked] forward only { $squares }
        [foot] to the ladder
        [climb] climb to step { $step }
       *[off] take the pawn off
    }
choice-run = { $letter }: { $pawn ->
        [front] front pawn
        [second] second pawn
        [third] third pawn
        [back] back pawn
       *[only] pawn
    } { $risk ->
        [escapes] escapes
        [enters] runs into danger
        [stays] runs, still in danger
       *[none] runs, { $left } to go
    }
brief = { $kind ->
        [enter] a pawn out
        [enter-capture] a capture
        [capture] a capture
        [climb] step { $step }
        [off] a pawn off
       *[run] { $squares } forward
    }
choose = 🎲 { $who } throws **{ $face }**. Which pawn moves?
again = A 6 earns another throw.
last-six = A 6 earns another throw, but a third 6 loses the turn.
needs-exactly = To reach the goal, throw exactly: { $faces }.
needs = To climb the ladder, throw: { $faces }.
needs-at-least = To climb the ladder, throw at least { $face }.
either = { $others } or { $last }
needs-six = A 6 brings a pawn out.
standing = { $off } of { $pawns } pawns finished
final = { $pawns }, { $place ->
        [1] the first
        [2] the second
       *[3] the third
    } to do so

board = A Ludo ring, squares 1 to 56 clockwise.
board-classic = { board } Each seat's start square, just after its ladder, is safe for its own pawn. The goal follows step 6.
board-seat = { $who }, ladder at { $foot }: { $pawns }.
board-throw = The die shows { $face }.
at-home = home
at-step = step { $step }
at-off = off the board

no-already-thrown = You have thrown a { $face }. Now choose a pawn.
no-throw-first = Throw the die first.
no-pawn-cannot-move = You have no pawn there that can move with a { $face }.

hint-capture = It sends a pawn home.
hint-climb = The right throw for a step does not come often.
hint-enter = One more pawn in play gives you more choices.
hint-escape = It leaves your pawns in less danger.
hint-shelter = No pawn can be captured on the ladder.
hint-off = The exact throw for the goal does not come often.
hint-foot = It brings a pawn to the ladder.
