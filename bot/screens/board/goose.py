"""The Game of the Goose in words."""

from bot.screens.board import race
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.board.goose import GOAL, TRAPS, SentBack, State
from games.core.types import Event, Seat


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, SentBack):
        return words.tell(event, way=words("race-to", to=event.to))
    return race.narrate(event, words)


def _hindrance(view: State, seat: Seat, words: Words) -> str:
    if seat in view.trapped:
        return words("waiting", by=TRAPS[view.race.squares[seat]])
    return words("waiting", by="owl") if view.naps[seat] else ""


def standing(view: State, seat: Seat, words: Words) -> str:
    return ", ".join(filter(None, (race.standing(view.race, seat, words), _hindrance(view, seat, words))))


def describe(scene: Scene[State], words: Words) -> str:
    view = scene.view
    return race.describe([standing(view, seat, words) for seat in range(len(view.naps))], words)


SCREEN: Screen[State] = Screen(
    label=race.label,
    describe=describe,
    status=lambda scene, words: race.status(scene.view.race, GOAL, words),
    standing=lambda view, seat, words: (
        _hindrance(view, seat, words) or race.readiness(view.race, seat, words)
    ),
    final=lambda view, seat, words: race.square_of(view.race, seat, words),
    narrate=narrate,
    sum_up=race.sum_up,
    news_words=race.NEWS_WORDS,
    controls=race.controls,
)
