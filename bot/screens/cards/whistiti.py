"""Whistiti in words and controls."""

from dataclasses import replace

from bot.screens.cards import tricks
from bot.screens.cards.naming import card_name
from bot.screens.words import Words
from games.cards.whistiti import Dealt, Scored, Sheet, View, scores
from games.core.types import Event, Seat


def _heading(view: View, words: Words) -> list[str]:
    deal = view.deal
    lines = [f"{words('race', target=view.sheet.target)} {tricks.trump_line(deal, words)}"]
    if deal.turned is not None and all(card != deal.turned for _, card, _ in deal.plays()):
        lines.append(words("dealer-holds", who=words.name(deal.dealer), card=card_name(deal.turned, words)))
    return lines


def _points(points: tuple[int, ...], words: Words) -> str:
    return tricks.by_name((words("tricks", count=count) for count in points), words)


def _last_deal(sheet: Sheet, words: Words) -> str:
    return _points(sheet.lines[-1], words)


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
    tricks.screen(heading=_heading, last_deal=_last_deal, standing=standing, narrate=narrate), final=final
)
