"""The Morris board on bitboards, and how men are placed, slid, flown and taken."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from games.board.duel import WHITE, Bitboard, Movement, bits
from games.core.types import Action, Refusal, Seat

MEN = 9
FLYING_MEN = 3
POINTS = (
    *("a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1", "d2", "d3"),
    *("d5", "d6", "d7", "e3", "e4", "e5", "f2", "f4", "f6", "g1", "g4", "g7"),
)
BOARD: Bitboard = (1 << len(POINTS)) - 1
LINES = (
    *("a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"),
    *("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"),
)
DIAGONALS = ("a1 b2 c3", "a7 b6 c5", "e3 f2 g1", "e5 f6 g7")


class Position(Struct, frozen=True, array_like=True, gc=False):
    own: Bitboard = 0
    """The men of the side to move."""
    enemy: Bitboard = 0
    unplaced: int = 2 * MEN
    """Both sides' together. They are placed in turn, so this tells how many each has."""
    turn: Seat = WHITE
    diagonals: bool = False

    def men(self, seat: Seat) -> Bitboard:
        return self.own if seat == self.turn else self.enemy

    def in_hand(self, seat: Seat) -> int:
        return (self.unplaced + (seat == self.turn)) // 2

    def left(self, seat: Seat) -> int:
        return self.men(seat).bit_count() + self.in_hand(seat)

    def flies(self, seat: Seat) -> bool:
        return not self.in_hand(seat) and self.men(seat).bit_count() == FLYING_MEN


class Move(Struct, frozen=True, gc=False):
    origin: Bitboard
    """0 for a man from the hand."""
    target: Bitboard
    taken: Bitboard = 0


@dataclass(frozen=True)
class Geometry:
    mills: tuple[Bitboard, ...]
    neighbours: Mapping[Bitboard, Bitboard]


def bit_of(point: str) -> Bitboard:
    return 1 << POINTS.index(point)


def point_of(bit: Bitboard) -> str:
    """A point's name, or "" for none."""
    return POINTS[bit.bit_length() - 1] if bit else ""


def lines(diagonals: bool) -> list[list[str]]:
    return [line.split() for line in (LINES + DIAGONALS if diagonals else LINES)]


@lru_cache(maxsize=2)
def geometry(diagonals: bool) -> Geometry:
    neighbours = dict.fromkeys(bits(BOARD), 0)
    for line in lines(diagonals):
        for one, other in pairwise(map(bit_of, line)):
            neighbours[one] |= other
            neighbours[other] |= one
    return Geometry(tuple(sum(map(bit_of, line)) for line in lines(diagonals)), neighbours)


@lru_cache(maxsize=2**14)
def survey(men: Bitboard, diagonals: bool) -> tuple[Bitboard, Bitboard]:
    """Those of `men` that stand in a mill, and the points where one more would make one."""
    milled = gaps = 0
    for mill in geometry(diagonals).mills:
        missing = mill & ~men
        if not missing:
            milled |= mill
        elif missing.bit_count() == 1:
            gaps |= missing
    return milled, gaps


def takeable(position: Position) -> Bitboard:
    """The enemy men outside mills, or all of them if there is none."""
    return position.enemy & ~survey(position.enemy, position.diagonals)[0] or position.enemy


def moves(position: Position, targets: Bitboard = BOARD) -> list[Move]:
    """A mill and its removal are one move."""
    own, diagonals = position.own, position.diagonals
    if position.left(position.turn) < FLYING_MEN:
        return []
    free = targets & ~(own | position.enemy)
    if position.unplaced:
        reach = [(0, free)]
    elif position.flies(position.turn):
        reach = [(man, free) for man in bits(own)]
    else:
        neighbours = geometry(diagonals).neighbours
        reach = [(man, near) for man in bits(own) if (near := neighbours[man] & free)]
    found: list[Move] = []
    for origin, points in reach:
        closing = survey(own ^ origin, diagonals)[1]
        for target in bits(points):
            if target & closing:
                found += [Move(origin, target, victim) for victim in bits(takeable(position))]
            else:
                found.append(Move(origin, target))
    return found


def after(position: Position, move: Move) -> Position:
    return Position(
        position.enemy ^ move.taken,
        position.own ^ move.origin | move.target,
        position.unplaced - (not move.origin),
        1 - position.turn,
        position.diagonals,
    )


def action_of(origin: str, target: str, taken: str = "") -> Action:
    """`d1` or `a1-d1`, and after a mill the man that it takes: `a1-d1xg7`."""
    return (f"{origin}-" if origin else "") + target + (f"x{taken}" if taken else "")


def parts_of(action: Action) -> tuple[str, str, str]:
    """An action's origin, target and victim; "" for those that it lacks."""
    journey, _, taken = action.partition("x")
    origin, _, target = journey.rpartition("-")
    return origin, target, taken


def named(position: Position) -> dict[Action, Move]:
    return {
        action_of(point_of(move.origin), point_of(move.target), point_of(move.taken)): move
        for move in moves(position)
    }


def setup(fen: str) -> Position:
    if fen:
        raise Refusal("position-unsupported")
    return Position()


MOVEMENT = Movement(setup=setup, moves=moves, after=after, named=named)
