name = Draughts
aliases = Dame, Drafts, Dames, Damas, Dama, Dammen
aliases-variant-international = International draughts
tagline = Jump, capture and crown your men.
rules =
    To win, **take all the other side’s pieces**, or leave them with no move. This is international draughts: twenty men each, on the dark squares, numbered 1 to 50. White moves first.
    - A **man** steps one square diagonally forward.
    - It **captures** by jumping an enemy next to it, forward or backward, onto the free square behind, and jumps on for as long as it can.
    - **You must capture**, and by the move that takes the most pieces. A king counts as one. Only legal moves are offered, and your only move plays itself.
    - Taken pieces stay on the board until the move ends, and none is jumped twice.
    - A man whose move *ends* on the far row becomes a **king**. Kings fly: they move and capture along a diagonal at any distance.

    It is **a draw** when a position comes up three times, or after 20 moves each with no capture. The federation’s option replaces those 20 moves: 25 moves each with only kings and no capture; and against a lone king, 16 moves for three pieces or 5 for fewer, a king among them.

    Press a move, or type `/move 32-28` or `28x19`. Where two captures start and end alike, each shows its whole path.
differs = This is the international game, on 10×10: unlike in checkers, men also capture backward, kings fly, and you must take the most.
rules-variant-english =
    To win, **take all the other side’s pieces**, or leave them with no move. This is English checkers: twelve men each, on the dark squares, numbered 1 to 32. Black starts on 1 to 12 and moves first.
    - A **man** steps one square diagonally forward.
    - It **captures** by jumping an enemy next to it, forward only, onto the free square behind, and jumps on for as long as it can.
    - **You must capture**, but you may choose any capture. Only legal moves are offered, and your only move plays itself.
    - A man that reaches the far row becomes a **king**, and that ends the move. A king steps and captures as a man does, but also backward.

    It is **a draw** when a position comes up three times, or after 40 moves each with no capture and no man moved.

    Press a move, or type `/move 11-15` or `15x22`. Where two captures start and end alike, each shows its whole path.
name-variant-english = English checkers
aliases-variant-english = Checkers, English checkers, English draughts, American checkers, Chequers
option-variant-international = International draughts: 10×10, flying kings
option-variant-english = English checkers: 8×8, men capture forward only
option-draws = Draw rules on 10×10
option-draws-box = The box’s: 20 moves each with no capture
option-draws-fmjd = The federation’s (FMJD): 25 king moves, endgame limits

typed-man = man, piece, king, checker, square

moved = { $who }: { $deed }
takes = { $count ->
    [one] takes the piece on { $squares }
   *[other] takes { $count } pieces, on { $squares }
}
is-crowned = and is crowned
ended-wiped-out = The last piece is taken: { $who } wins.
ended-blocked = The other side cannot move: { $who } wins.
ended-no-progress = Twenty moves each with no capture: it is a draw.
ended-only-kings = Twenty-five moves each with only kings and no capture: it is a draw.
ended-forty-moves = Forty moves each with no capture and no man moved: it is a draw.
ended-lone-king = The lone king has held out: it is a draw.

men = { $count ->
    [one] 1 man
   *[other] { $count } men
}
kings = { $count ->
    [one] 1 king
   *[other] { $count } kings
}
standing-on = { $pieces } on { $squares }
layout = Each row has five dark squares. White is crowned on 1 to 5 and Black on 46 to 50. Square 46 is in White’s left corner.
layout-english = Each row has four dark squares. White is crowned on 1 to 4 and Black on 29 to 32. Square 29 is in White’s left corner.
capture-due = **A capture is compulsory.**
unless-capture = a piece is taken
unless-progress = a piece is taken or a man moves
unless-won = somebody wins first

no-off-board = The squares are numbered 1 to { $last }.
no-not-your-piece = You have no piece on { $square }.
no-occupied = Square { $square } is not free.
no-must-capture = { $count ->
    [one] You must capture: { $moves }
   *[other] You must capture, and take the most that you can, { $count } pieces: { $moves }
}
no-must-capture-english = You must capture, and jump on for as long as you can: { $moves }
no-nothing-to-capture = There is nothing to capture.
no-man-step = A man steps one square diagonally forward.
no-king-step = A king moves along a free diagonal.
no-king-step-english = A king steps one square diagonally, forward or backward.
no-wrong-path = The move from { $origin } to { $target } does not go that way.
no-position-unreadable = That position is not valid FEN. It should look like W:W31-35,K46:B16,17,K5

hint-crowns = It makes a king.
hint-captures = It is the best of the captures.
hint-sacrifice = It gives a piece away, to get more back.
