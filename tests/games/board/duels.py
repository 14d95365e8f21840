"""Helpers for the tests of Chess, Draughts and Morris."""

import pytest

from games.core.types import Refusal
from tests.helpers import Scripted, refusal_of, started

WOLDOUBY = "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26"


def played(game, state, actions):
    for action in actions.split():
        state = game.play(state, state.turn, action, Scripted()).state
    return state


def offered(game, state):
    return set(game.actions(state, state.turn))


def reason(game, state, action):
    return refusal_of(game, state, state.turn, action).reason


def why_impossible(game, fen):
    with pytest.raises(Refusal) as caught:
        started(game, position=fen)
    return caught.value.reason
