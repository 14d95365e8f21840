"""Whistiti in words and controls."""

from dataclasses import replace

from bot.screens.cards import tricks
from bot.screens.cards.naming import card_name
from bot.screens.words import Words
from games.cards.whistiti import Dealt, Scored, View, scores
from games.core.types import Event, Seat


def _heading(view: View, words: Words) -> list[str]:
    race = words("race", target=view.sheet.target)
    return [f"{race} {tricks.trump_line(view.deal, words)}", *_advice(view, words)]


def _advice(view: View, words: Words) -> list[str]:
    deal = view.deal
    if deal.turned is None or any(card == deal.turned for _, card, _ in deal.plays()):
        return []
    return [words("dealer-holds", who=words.name(deal.dealer), card=card_name(deal.turned, words))]


def _points(points: tuple[int, ...], words: Words) -> str:
    return tricks.by_name((words("tricks", count=count) for count in points), words)


def standing(view: View, seat: Seat, words: Words) -> str:
    return words("trick-points", points=scores(view.deal, view.sheet)[seat])


def final(view: View, seat: Seat, words: Words) -> str:
    return words("tricks", count=scores(view.deal, view.sheet)[seat])


def narrate(event: Event, words: Words) -> str:
    match event:
        case Dealt():
            return words.tell(event, turned=card_name(event.turned, words))
        case Scored():
            return words("trick-scored", scores=_points(event.points, words))
    return tricks.narrate_play(event, words)


SCREEN = replace(
    tricks.trick_screen(heading=_heading, advice=_advice, standing=standing, narrate=narrate), final=final
)
