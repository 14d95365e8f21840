"""Pig in words."""

from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.types import Seat
from parlour_pig.rules import State


def describe(scene: Scene[State], words: Words) -> str:
    return words("alt", points=scene.view.at_stake, scores=words.listing(scene.view.scores))


def points(state: State, seat: Seat, words: Words) -> str:
    return words("dice-points", points=state.scores[seat])


SCREEN: Screen[State] = Screen(
    label=lambda scene, action, words: words(action, points=scene.view.at_stake),
    describe=describe,
    standing=points,
    final=points,
)
