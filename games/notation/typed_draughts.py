"""Draughts moves as people write them: `32-28`, `32 28`, `01- 7`, `28x19`, `28x19x10`."""

import re
from collections.abc import Iterable, Sequence

from games.board.draughts_english import rules_of
from games.board.draughts_moves import Move, follows
from games.board.draughts_position import Position

_MOVE = re.compile(r"[0-9]{1,2}(?:[\s\-–—xX×:,.>/→]+[0-9]{1,2}){1,20}[!?*\s]*|[0-9]{4}")


def squares_in(text: str) -> list[int]:
    """The squares that a move names, or none if `text` is no move."""
    return [int(number) for number in re.findall("[0-9]{1,2}", text)] if _MOVE.fullmatch(text) else []


def fitting(squares: Sequence[int], moves: Iterable[Move], position: Position) -> list[Move]:
    """The moves between the first and last of `squares` that land on the others on their way."""
    grid = position.grid
    if not all(square in grid.squares for square in squares):
        return []
    origin, *via, target = map(grid.bit_of, squares)
    found = [
        move
        for move in moves
        if (move.origin, move.target) == (origin, target)
        and follows(position, move, via, rules_of(position).jumps)
    ]
    # In English checkers one capture's whole path may also be a longer one's short form.
    return [move for move in found if len(move.via) == len(via)] or found
