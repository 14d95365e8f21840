"""Draughts moves as people write them: `32-28`, `32 28`, `01- 7`, `28x19`, `28x19x10`."""

import re
from collections.abc import Iterable, Sequence

from games.board.draughts_moves import Move, follows
from games.board.draughts_position import SQUARES, Position, bit_of

_MOVE = re.compile(r"[0-9]{1,2}(?:[\s\-–—xX×:,→]+[0-9]{1,2}){1,20}[!?*\s]*|[0-9]{4}")


def squares_in(text: str) -> list[int]:
    """The squares that a move names, or none if `text` is no move."""
    return [int(number) for number in re.findall("[0-9]{1,2}", text)] if _MOVE.fullmatch(text) else []


def fitting(squares: Sequence[int], moves: Iterable[Move], position: Position) -> list[Move]:
    """The moves between the first and last of `squares` that land on the others on their way."""
    if not all(square in SQUARES for square in squares):
        return []
    origin, *via, target = map(bit_of, squares)
    return [
        move
        for move in moves
        if (move.origin, move.target) == (origin, target) and follows(position, move, via)
    ]
