"""How pieces step, capture and are crowned in international draughts, and what its variants share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from games.board.draughts_position import BIG, BOARD, SQUARES, Grid, Position, setup
from games.board.duel import WHITE, Bitboard, Movement, bits
from games.core.types import Action

SHIFTS = (5, 6)

Jumps: TypeAlias = Callable[[Bitboard, bool, Bitboard, Bitboard], list[tuple[Bitboard, Bitboard]]]
"""Given a piece's square, whether it is a king, its prey and the empty squares: each victim and landing."""


class Move(Struct, frozen=True, gc=False):
    origin: Bitboard
    target: Bitboard
    taken: Bitboard = 0
    via: tuple[Bitboard, ...] = ()
    """Where the piece lands between its jumps."""

    @property
    def path(self) -> tuple[int, ...]:
        return self.path_on(BIG)

    def path_on(self, grid: Grid) -> tuple[int, ...]:
        return tuple(map(grid.square_of, (self.origin, *self.via, self.target)))

    @property
    def effect(self) -> tuple[Bitboard, Bitboard, Bitboard]:
        """Paths that agree in this are one move."""
        return self.origin, self.target, self.taken


@dataclass(frozen=True, kw_only=True)
class Rules(Movement[Position, Move]):
    """How the pieces move in one variant."""

    capturers: Callable[[Position], Bitboard]
    jumps: Jumps


@lru_cache(maxsize=len(SQUARES))
def _rays(origin: Bitboard) -> tuple[tuple[Bitboard, ...], ...]:
    """The squares along each diagonal, nearest first."""
    rays = []
    for shift in (-6, -5, 5, 6):
        ray, square = [], origin
        while square := (square << shift if shift > 0 else square >> -shift) & BOARD:
            ray.append(square)
        rays.append(tuple(ray))
    return tuple(rays)


def _jumps(square: Bitboard, flies: bool, prey: Bitboard, empty: Bitboard) -> list[tuple[Bitboard, Bitboard]]:
    """Each piece that can be jumped from `square`, with each square to land on."""
    jumps = []
    for ray in _rays(square):
        victim = 0
        for ahead in ray:
            if not ahead & empty:
                if victim or not ahead & prey:
                    break
                victim = ahead
                continue
            if victim:
                jumps.append((victim, ahead))
            if not flies:
                break
    return jumps


def capturers(position: Position) -> Bitboard:
    """The pieces that can jump."""
    own, enemy = position.own, position.enemy
    empty = BOARD ^ own ^ enemy
    able = own & (
        (enemy & empty << 5) << 5
        | (enemy & empty << 6) << 6
        | (enemy & empty >> 5) >> 5
        | (enemy & empty >> 6) >> 6
    )
    if kings := own & position.kings:
        for king in bits(kings & ~able):
            if _jumps(king, True, enemy, empty):
                able |= king
    return able


def _captures(position: Position) -> list[Move]:
    """The moves that take the most pieces. Taken ones stay in the way until the move ends."""
    found: list[Move] = []
    for origin in bits(capturers(position)):
        flies = bool(origin & position.kings)
        empty = BOARD ^ position.own ^ position.enemy | origin
        paths = [Move(origin, to, victim) for victim, to in _jumps(origin, flies, position.enemy, empty)]
        while longer := [
            Move(origin, to, path.taken | victim, (*path.via, path.target))
            for path in distinct(paths)
            for victim, to in _jumps(path.target, flies, position.enemy ^ path.taken, empty)
        ]:
            paths = longer
        found += distinct(paths)
    most = max((len(move.via) for move in found), default=0)
    return [move for move in found if len(move.via) == most]


def distinct(paths: list[Move]) -> list[Move]:
    """The first path to each effect. It lands right behind a victim wherever it may, as PDN asks."""
    if len(paths) == 1:
        return paths
    first: dict[object, Move] = {}
    for path in paths:
        first.setdefault(path.effect, path)
    return list(first.values())


def _steps(position: Position) -> list[Move]:
    empty = BOARD ^ position.own ^ position.enemy
    men = position.own & ~position.kings
    if position.turn == WHITE:
        found = [Move(to << shift, to) for shift in SHIFTS for to in bits(men >> shift & empty)]
    else:
        found = [Move(to >> shift, to) for shift in SHIFTS for to in bits(men << shift & empty)]
    for king in bits(position.own & position.kings):
        for ray in _rays(king):
            for ahead in ray:
                if not ahead & empty:
                    break
                found.append(Move(king, ahead))
    return found


def moves(position: Position) -> list[Move]:
    return _captures(position) if capturers(position) else _steps(position)


def crowns(position: Position, move: Move) -> bool:
    return bool(move.target & position.grid.far_row[position.turn]) and not move.origin & position.kings


def after(position: Position, move: Move) -> Position:
    kings = position.kings & ~(move.origin | move.taken)
    if move.origin & position.kings or move.target & position.grid.far_row[position.turn]:
        kings |= move.target
    own = position.own ^ move.origin | move.target
    return Position(position.enemy ^ move.taken, own, kings, 1 - position.turn, position.english)


def by_action(legal: Iterable[Move], grid: Grid) -> dict[Action, Move]:
    """`32-28` and `28x10`; the whole path only where two captures start and end alike."""
    ordered = sorted(legal, key=lambda move: move.effect)
    alike = Counter((move.origin, move.target) for move in ordered)

    def name(move: Move) -> Action:
        path = move.path_on(grid)
        squares = path if alike[move.origin, move.target] > 1 else (path[0], path[-1])
        return ("x" if move.taken else "-").join(map(str, squares))

    return {name(move): move for move in ordered}


def named(position: Position) -> dict[Action, Move]:
    return by_action(moves(position), BIG)


def follows(position: Position, move: Move, via: Sequence[Bitboard], jumps: Jumps = _jumps) -> bool:
    """Whether some path of a move lands on all of `via`, in that order."""
    is_king = bool(move.origin & position.kings)
    empty = position.grid.whole ^ position.own ^ position.enemy | move.origin
    # Where the piece stands, what it has yet to take, and how much of `via` it has passed.
    reached = {(move.origin, move.taken, 0)}
    for _ in range(move.taken.bit_count()):
        reached = {
            (to, prey ^ victim, passed + (prey != victim and passed < len(via) and to == via[passed]))
            for square, prey, passed in reached
            for victim, to in jumps(square, is_king, prey, empty)
        }
    return not via or (move.target, 0, len(via)) in reached


MOVEMENT = Rules(setup=setup, moves=moves, after=after, named=named, capturers=capturers, jumps=_jumps)
