"""Snakes and Ladders in words."""

from bot.screens.board import race
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.board.race import Race
from games.board.snakes import GOAL


def describe(scene: Scene[Race], words: Words) -> str:
    view = scene.view
    return race.describe([race.standing(view, seat, words) for seat in range(len(view.trips))], words)


SCREEN: Screen[Race] = Screen(
    label=race.label,
    describe=describe,
    status=lambda scene, words: race.status(scene.view, GOAL, words),
    standing=race.readiness,
    final=race.square_of,
    narrate=race.narrate,
    sum_up=race.sum_up,
    news_words=race.NEWS_WORDS,
    controls=race.controls,
)
