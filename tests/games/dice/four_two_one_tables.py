"""Positions of 421."""

from games.core.contest import in_turns
from games.core.tokens import Tokens
from games.dice.four_two_one import GAME, State
from tests.games.dice.helpers import after
from tests.helpers import started


def with_pot(pot, *held):
    return State(Tokens(held, pot), started(GAME, len(held)).contest)


def discharging(*held):
    return State(Tokens(held), in_turns(len(held), range(len(held))))


def one_throw_each(state, first, *others):
    return after(GAME, state, f"roll {first}", "stop", *(f"roll {hand}" for hand in others))
