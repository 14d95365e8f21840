"""Setting up and playing a position of Goose or Snakes."""

from games.board.race import Race, Trip
from games.core.rounds import round_of
from games.core.types import ROLL
from tests.helpers import throws


def race_at(*squares, missing=()):
    due = round_of(seat for seat in range(len(squares)) if seat not in missing)
    return Race(tuple(Trip(source=square) for square in squares), due)


def press(game, state, seat, *faces):
    """A press of Roll that must draw exactly these dice."""
    chance = throws(*faces)
    state = game.play(state, seat, ROLL, chance).state
    assert not chance.left
    return state
