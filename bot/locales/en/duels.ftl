# What Chess, Draughts and Morris share.

duel-back = Back
duel-white = White
duel-black = Black
duel-side = { $side }: { $pieces }.
duel-to-move = { $side } to move.
duel-last = Last move: { $move }.
summed-moved = Pieces taken · { $gains }
duel-nothing = nothing
duel-ended-repetition = The same position for the third time: it is a draw.
duel-draw-near = { $moves ->
    [one] A draw is one move away
   *[other] A draw is { $moves } moves away
}, unless { $unless }.
duel-won = 1 point for the win
duel-drew = ½ point for the draw
duel-lost = 0 points
hint-duel-wins = { $moves ->
    [one] It wins at once.
   *[other] It wins by force within { $moves } moves.
}
hint-duel-gains = It should gain the upper hand in a few moves.
no-duel-premove = You could not play that after any move of your opponent’s.

# Each `typed-` message lists words that people put in a move. Those of every language are understood.
typed-filler = to, from, on, at, onto, the, my, and, then, move, moves, go, goes, play, please
typed-takes = takes, take, taking, captures, capture, jumps, jump, eats, removes, remove

option-variant = Rules
option-position = Starting position (FEN, link or moves)
no-position-unreadable = That position is not valid FEN.
no-position-link = That link holds no position, and I open no links. Paste the FEN or the moves.
no-position-unsupported = This game cannot start from a FEN.
no-position-over = The game is already over in that position.
no-position-material = That position is impossible: one side has more pieces than it could ever have.
no-position-kings = That position is impossible: each side needs exactly one king.
no-position-pawns = That position is impossible: a pawn stands on the first or last rank.
no-position-waiting-check = That position is impossible: the side that is not to move is in check.
no-position-check = That position is impossible: no move could have given that check.
no-position-castling = That position is impossible: it allows castling with a king or rook that has left its square. For a Chess960 position, choose those rules.
no-position-en-passant = That position is impossible: no pawn has just passed its en passant square.
no-position-square = That position is impossible: there is no square { $square }.
no-position-shared = That position is impossible: square { $square } holds two pieces.
no-position-uncrowned = That position is impossible: the man on { $square } would have been crowned. Write K{ $square } for a king.

no-notation-empty = The file holds no game in PGN or PDN, and no Parlour record.
no-notation-too-big = The file is larger than the limit of { $megabytes } MiB. Split it.
no-notation-too-many = The file holds more games than the limit of { $most }. Split it.
no-notation-too-long = The game has more half-moves than the limit of { $most }.
no-notation-too-deep = Variations are nested deeper than the limit of { $most }.
no-notation-unmatched = The “{ $sign }” has no partner.
no-notation-bad-tag = A tag must look like { $sign }Name "value"], on one line.
no-notation-unreadable = “{ $move }” is not a move.
no-notation-illegal = { $move } is illegal in the position { $position }
no-notation-must-capture = { $move } is illegal, because a capture is compulsory: { $moves }
no-notation-ambiguous = { $move } is ambiguous. Write one of: { $moves }
no-notation-variant = This is another variant ({ $variant }). Only chess, Chess960, international draughts and English checkers are read.
no-notation-small-board = { $move } seems to belong to another variant, on an 8×8 board. On that board only English checkers is read, with numbered squares.
