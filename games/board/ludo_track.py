"""The Ludo board, which both forms of the game share: a ring, a ladder for each colour, and moves on them."""

from typing import NamedTuple, TypeAlias

from games.core.types import Action, Seat

RING = 56
CORNERS = 4
STEPS = 6
SIX = 6

Spot: TypeAlias = int
"""How far a pawn has come along its own colour's way: home, 56 squares, six steps, off the board."""

HOME, START, FOOT = 0, 1, RING
TOP = FOOT + STEPS
OFF = TOP + 1

Pawns: TypeAlias = tuple[tuple[Spot, ...], ...]
"""By seat, the foremost first."""


class Move(NamedTuple):
    source: Spot
    target: Spot
    victim: Seat | None = None

    @property
    def action(self) -> Action:
        return f"move:{self.source}"


def corner_of(seat: Seat, players: int) -> int:
    """Two players sit opposite."""
    return seat * 2 if players == 2 else seat


def square_of(seat: Seat, spot: Spot, players: int) -> int:
    """Where on the ring a spot is, from 0 at the first seat's start square."""
    return (corner_of(seat, players) * (RING // CORNERS) + spot - START) % RING


def on_ring(pawns: Pawns) -> dict[int, Seat]:
    """Whose pawn stands on each occupied square."""
    return {
        square_of(seat, spot, len(pawns)): seat
        for seat, spots in enumerate(pawns)
        for spot in spots
        if START <= spot <= FOOT
    }
