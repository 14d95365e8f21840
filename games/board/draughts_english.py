"""English checkers: eight by eight, men that only go forward, kings that take one step, and any capture."""

from collections.abc import Iterator
from functools import partial

from games.board import draughts_moves
from games.board.draughts_moves import Move, Rules, after, by_action, distinct
from games.board.draughts_position import SMALL, Position, setup
from games.board.duel import BLACK, VARIANT, Bitboard, bits
from games.core.options import Options

NAME = "english"
QUIET_PLIES = 80
"""With no capture and no man moved, these draw the match."""

_SHIFTS = (4, 5)


def is_chosen(options: Options) -> bool:
    return options.get(VARIANT) == NAME


def _movers(position: Position) -> tuple[Bitboard, Bitboard]:
    """The pieces that may go towards the higher squares, and those that may go towards the lower."""
    kings = position.own & position.kings
    return (position.own, kings) if position.turn == BLACK else (kings, position.own)


def _empty(position: Position) -> Bitboard:
    return SMALL.whole ^ position.own ^ position.enemy


def _jumps(
    square: Bitboard, is_king: bool, prey: Bitboard, empty: Bitboard
) -> list[tuple[Bitboard, Bitboard]]:
    """In all four directions. A king reaches no farther than a man."""
    ahead = [(square << shift, square << 2 * shift) for shift in _SHIFTS]
    behind = [(square >> shift, square >> 2 * shift) for shift in _SHIFTS]
    return [(victim, to) for victim, to in behind + ahead if victim & prey and to & empty]


def capturers(position: Position) -> Bitboard:
    """The pieces that can jump."""
    (rising, falling), enemy, empty = _movers(position), position.enemy, _empty(position)
    up = (enemy & empty >> 4) >> 4 | (enemy & empty >> 5) >> 5
    down = (enemy & empty << 4) << 4 | (enemy & empty << 5) << 5
    return rising & up | falling & down


def can_step(position: Position) -> bool:
    (rising, falling), empty = _movers(position), _empty(position)
    return bool((rising << 4 | rising << 5 | falling >> 4 | falling >> 5) & empty)


def _completed(position: Position, move: Move) -> Iterator[Move]:
    """Each way to jump on to the end. A man has no jump left on the far row, so crowning ends its move."""
    is_king, empty = bool(move.origin & position.kings), _empty(position) | move.origin
    via = (*move.via, move.target) if move.taken else ()
    longer = [
        Move(move.origin, to, move.taken | victim, via)
        for victim, to in _jumps(move.target, is_king, position.enemy ^ move.taken, empty)
        if is_king or (to > move.target) == (position.turn == BLACK)
    ]
    if not longer:
        yield move
    for path in longer:
        yield from _completed(position, path)


def moves(position: Position) -> list[Move]:
    if able := capturers(position):
        return distinct([move for piece in bits(able) for move in _completed(position, Move(piece, piece))])
    (rising, falling), empty = _movers(position), _empty(position)
    steps = [Move(to >> shift, to) for shift in _SHIFTS for to in bits(rising << shift & empty)]
    return steps + [Move(to << shift, to) for shift in _SHIFTS for to in bits(falling >> shift & empty)]


MOVEMENT = Rules(
    setup=partial(setup, english=True),
    moves=moves,
    after=after,
    named=lambda position: by_action(moves(position), SMALL),
    capturers=capturers,
    jumps=_jumps,
)


def rules_of(position: Position) -> Rules:
    """The variant that a position belongs to."""
    return MOVEMENT if position.english else draughts_moves.MOVEMENT
