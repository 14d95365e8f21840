"""How chess pieces are set up and moved, as python-chess has it."""

import chess

from games.board.duel import LONGEST_FEN, Movement
from games.core.types import Action, Refusal

_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD | chess.Status.MISSING_KING | chess.Status.TOO_MANY_KINGS: "position-kings",
    chess.Status.PAWNS_ON_BACKRANK: "position-pawns",
    chess.Status.TOO_MUCH_MATERIAL: "position-material",
    chess.Status.OPPOSITE_CHECK: "position-waiting-check",
    chess.Status.INVALID_CASTLING_RIGHTS: "position-castling",
    chess.Status.INVALID_EP_SQUARE: "position-en-passant",
}


def setup(fen: str, *, chess960: bool = False) -> chess.Board:
    if len(fen) > LONGEST_FEN:
        raise Refusal("position-unreadable")
    try:
        board = chess.Board(fen or chess.STARTING_FEN, chess960=chess960)
    except ValueError:
        raise Refusal("position-unreadable") from None
    # A FEN may mark promoted pieces, which matters only in variants.
    board.promoted = chess.BB_EMPTY
    if faults := board.status():
        raise Refusal(next((why for fault, why in _IMPOSSIBLE.items() if faults & fault), "position-check"))
    return board


def moves(board: chess.Board) -> list[chess.Move]:
    return list(board.generate_legal_moves())


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def named(board: chess.Board) -> dict[Action, chess.Move]:
    return dict(sorted((move.uci(), move) for move in moves(board)))


def castling_file(board: chess.Board, move: chess.Move) -> str:
    """Where a castling king lands, `c` or `g`, whoever is to move; "" for any other move.

    Castling is written as the king's two steps, or as the king's move onto its own rook.
    """
    origin, target = move.from_square, move.to_square
    if board.piece_type_at(origin) != chess.KING or chess.square_rank(origin) != chess.square_rank(target):
        return ""
    if abs(target - origin) > 1 or chess.BB_SQUARES[target] & board.castling_rights:
        return "g" if target > origin else "c"
    return ""


MOVEMENT = Movement(setup=setup, moves=moves, after=after, named=named)
