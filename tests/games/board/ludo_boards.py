"""Positions of Ludo."""

from games.board.ludo import GAME, State
from games.core.types import ROLL
from tests.helpers import throws


def board(*pawns, quick=False, **rest):
    return State(tuple(tuple(sorted(own, reverse=True)) for own in pawns), quick, **rest)


def opposite(spot):
    """The second player's name for a spot of the first's, when two play."""
    return (spot + 27) % 56 + 1


def roll(state, *faces):
    for face in faces:
        state = GAME.play(state, state.turn, ROLL, throws(face)).state
    return state
