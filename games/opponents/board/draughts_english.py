"""What an English checkers position is worth: material, the back row, the centre, and kings that hunt."""

from functools import lru_cache

from games.board.draughts_english import can_step, capturers
from games.board.draughts_position import SMALL, Position
from games.board.duel import WHITE, Bitboard, bits
from games.core.types import Seat

MAN, KING = 100, 140

# As White sees the board: points for a man on any of these squares.
_PLACES = ((2, range(1, 21)), (4, range(1, 13)), (5, (14, 15, 18, 19)), (10, (30, 32)), (7, (31,)))
_PLACES_BY_SEAT = [
    [
        (points, sum(SMALL.bit_of(square if seat == WHITE else 33 - square) for square in squares))
        for points, squares in _PLACES
    ]
    for seat in range(2)
]
_DOUBLE_CORNERS = sum(map(SMALL.bit_of, (1, 5, 28, 32)))
_ENDGAME_PIECES = 8


def _spot(square: int) -> tuple[int, int]:
    row, index = divmod(square - 1, 4)
    return row, 2 * index + 1 - row % 2


_SPOTS = {SMALL.bit_of(square): _spot(square) for square in SMALL.squares}


@lru_cache(maxsize=2**12)
def _standing(men: Bitboard, seat: Seat) -> int:
    return sum(points * (men & squares).bit_count() for points, squares in _PLACES_BY_SEAT[seat])


@lru_cache(maxsize=2**12)
def _hunt(kings: Bitboard, prey: Bitboard) -> int:
    """Points for the stronger side. Slow kings win only by closing in, and by clearing the double corners."""
    targets = [_SPOTS[piece] for piece in bits(prey)]
    score = -8 * (prey & _DOUBLE_CORNERS).bit_count()
    for row, column in map(_SPOTS.__getitem__, bits(kings)):
        score -= 2 * min((max(abs(row - r), abs(column - c), 2) for r, c in targets), default=0)
    return score


def judge(position: Position) -> int:
    own, enemy, kings = position.own, position.enemy, position.kings
    pieces = (own | enemy).bit_count()
    lead = MAN * (own.bit_count() - enemy.bit_count())
    lead += (KING - MAN) * ((own & kings).bit_count() - (enemy & kings).bit_count())
    # The same lead counts for more on an emptier board, so the side that is ahead exchanges.
    lead += int(lead * 4 / pieces)
    if pieces <= _ENDGAME_PIECES and abs(lead) >= MAN:
        return lead + (_hunt(own & kings, enemy) if lead > 0 else -_hunt(enemy & kings, own))
    return lead + _standing(own & ~kings, position.turn) - _standing(enemy & ~kings, 1 - position.turn)


def pressed(position: Position) -> bool:
    """A capture is due, or there is no move."""
    return bool(capturers(position)) or not can_step(position)
