name = Chess
aliases = Șah, Échecs, Schach, Ajedrez, Scacchi, Xadrez
tagline = Two armies and one aim: trap the other king.
rules =
    { rules-of-pieces }
    - **Castling**: the king goes two squares towards a rook, which hops over it. Neither may have moved, nothing may stand between them, and the king may not be in check, or cross or land on an attacked square.
    { rules-of-ending }
rules-variant-960 =
    The pieces behind the pawns are **shuffled**, alike for both sides, into one of 960 starts. The king stands between the rooks, and the bishops on different colours.

    { rules-of-pieces }
    - **Castling** ends as in usual chess, wherever the king and rook began: the king on g and the rook on f, or the king on c and the rook on d. Neither may have moved, no other piece may stand in their way, and the king may not be in check, or cross or land on an attacked square.
    { rules-of-ending }
# The parts of the rules that both variants share.
rules-of-pieces =
    Win by giving **checkmate**: attack the other king so that it cannot escape. White moves first. You take a piece by landing on it.
    - ♔ **King** (K): one square any way, but never into attack.
    - ♕ **Queen** (Q): any distance, straight or diagonally.
    - ♖ **Rook** (R): straight. ♗ **Bishop** (B): diagonally.
    - ♘ **Knight** (N): two squares one way and one across. It alone jumps.
    - ♙ **Pawn**: one square forward, or two from its start. It takes diagonally. On the far rank it becomes a queen, rook, bishop or knight.
    - **En passant**: a pawn that has just gone two squares may be taken by a pawn as if it had gone one.
rules-of-ending =
    - **Check**: an attacked king must be saved at once.

    It is **a draw** at once if the player to move has no move and is not in check, if too few pieces are left to mate, if a position comes up three times, or after 50 moves each with no capture or pawn move.

    Press a grey button to see where that piece can go; a blue one makes its move. Or type `/move Nf3`, `g1f3`, `0-0` or `e8=Q`.
option-variant-standard = Standard chess
option-variant-960 = Chess960: the back rank is shuffled
name-variant-960 = Chess960
aliases-variant-960 = Chess960, 960, Fischer random, Fischer random chess, Fischerandom, Freestyle chess

# Pawn, knight, bishop, rook, queen and king, in notation.
letters = PNBRQK
piece = { $piece ->
    [k] king
    [q] queen
    [r] rook
    [b] bishop
    [n] knight
   *[p] pawn
}
pieces = { $piece ->
    [k] kings
    [q] queens
    [r] rooks
    [b] bishops
    [n] knights
   *[p] pawns
}
a-piece = { $piece ->
    [k] a king
    [q] a queen
    [r] a rook
    [b] a bishop
    [n] a knight
   *[p] a pawn
}

typed-pawn = pawn, a pawn
typed-knight = knight, a knight, horse, night
typed-bishop = bishop, a bishop
typed-rook = rook, a rook, tower
typed-queen = queen, a queen
typed-king = king
typed-castle = castle, castles, castling
typed-short = short, kingside, king side, king-side, kings side
typed-long = long, queenside, queen side, queen-side, queens side
typed-remark = check, checkmate, mate, with, en passant, promote, promotes, promoting, promotion, becomes, equals, into

moved = { $who }: **{ $san }** · { $deed }
goes = { piece } { $origin } to { $target }
castles-short = castles on the king’s side
castles-long = castles on the queen’s side
takes = takes { a-piece }
becomes = becomes a { piece }
gives-check = check
ended-checkmate = Checkmate! { $who } wins.
ended-stalemate = Stalemate: there is no move, but no check either. It is a draw.
ended-dead-material = Too few pieces are left to give mate: it is a draw.
ended-no-progress = Fifty moves each with no capture or pawn move: it is a draw.

how-to-move = Press a piece, then where it goes.
in-check = **Check!** The king must be saved.
unless-progress = a piece is taken or a pawn moves
ahead = { $points ->
    [one] 1 point ahead
   *[other] { $points } points ahead
}

no-not-your-piece = You have no piece on { $square }.
no-cannot-go = The { piece } on { $origin } cannot go to { $target }.
no-none-can-go = You have no { piece } that can go to { $target }.
no-none-can-take = You cannot take { a-piece } that way.
no-near-miss = That move is not possible. Did you mean: { $moves }
no-in-check = Your king is in check, and that move does not save it.
no-into-check = That would put your king in check.
no-castling = You cannot castle there now. The king and the rook must not have moved, nothing may stand in their way, and the king may not be in check, or cross or land on an attacked square.
no-promotion = Say what the pawn becomes: a queen, rook, bishop or knight, as in e8=Q.
no-early-promotion = Only a pawn that reaches the far rank is promoted.
no-position-unreadable = That position is not valid FEN. It should look like 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1

hint-promotes = It promotes a pawn.
hint-answers-check = It is the safest answer to the check.
hint-captures = It takes a piece.
hint-castles = It tucks the king away and brings a rook into play.
hint-rescues = It gets that piece out of danger.
hint-checks = It gives check.
hint-develops = It brings a new piece into play.
