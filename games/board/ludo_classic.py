"""Classic Ludo: pawns jump, one's own start square is safe, and the ladder is walked like the ring."""

from collections.abc import Iterator

from games.board.ludo_track import FOOT, HOME, OFF, SIX, START, Move, Pawns, on_ring, square_of
from games.core.types import Seat

MOST_SIXES = 2
"""One more in a row loses the turn."""


def moves(pawns: Pawns, seat: Seat, face: int) -> Iterator[Move]:
    """A pawn goes the whole throw or not at all, and never onto its own colour or a safe pawn."""
    ring, players = on_ring(pawns), len(pawns)
    for spot in dict.fromkeys(pawns[seat]):
        target = START if spot == HOME else spot + face
        if (spot == HOME and face != SIX) or target > OFF or (target != OFF and target in pawns[seat]):
            continue
        square = square_of(seat, target, players)
        victim = ring.get(square) if target <= FOOT else None
        if victim is None or square != square_of(victim, START, players):
            yield Move(spot, target, victim)
