"""Tiny builders, so that a test can state a rule in a few lines."""

import pytest

from bot.screens.controls import Button
from games.core.cards import CARD_BY_CODE
from games.core.chance import SeededChance, seed_from
from games.core.options import complete
from games.core.types import Refusal


class Scripted:
    """Chance that gives the listed draws, and fails the test if asked for one more."""

    def __init__(self, draws=()):
        self.left = list(draws)

    def below(self, bound):
        assert self.left, "the game drew more chance than the test gave it"
        assert 0 <= self.left[0] < bound
        return self.left.pop(0)


def throws(*faces):
    return Scripted(face - 1 for face in faces)


def seeded(seed=0):
    return SeededChance(seed_from(seed))


def card(code):
    return CARD_BY_CODE[code]


def cards(codes):
    return tuple(card(code) for code in codes.split())


def started(game, players=None, chance=None, **options):
    """The first state of a match."""
    return game.start(players or game.players[0], complete(game.options, options), chance or seeded()).state


def picks_of(control):
    return [control.pick] if isinstance(control, Button) else [item.pick for item in control.items]


def refusal_of(game, state, seat, action):
    with pytest.raises(Refusal) as caught:
        game.play(state, seat, action, Scripted())
    return caught.value
