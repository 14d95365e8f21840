from games.core.rounds import round_of
from games.core.sheet import Sheet
from games.dice.nofive import State


def hard_cases():
    """Six seats in the last round, each after a very long turn."""
    turn = (*[(1, 3, 4, 6)] * 12, (2, 2, 5, 5))
    yield 6, {}, State(Sheet(10, ((168,) * 9,) * 6), round_of(range(6)), (turn,) * 6)
