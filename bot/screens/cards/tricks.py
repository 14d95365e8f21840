"""Words and controls that the trick games share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from bot.screens.cards.naming import SUIT_SIGNS, card_name, card_names, read_card, suit_name
from bot.screens.controls import Button, Control, Style
from bot.screens.screen import Scene
from bot.screens.words import Words
from games.core.cards import CARD_BY_CODE, Suit, code_of, suit_of
from games.core.tricks import Deal, Played, Took, Trick, View, of_suit
from games.core.types import Action, Event

_RED = (Suit.HEARTS, Suit.DIAMONDS)


def card_label(scene: Scene[Any], action: Action, words: Words) -> str:
    return card_name(CARD_BY_CODE[action], words)


def card_buttons(scene: Scene[Any], words: Words) -> Sequence[Control]:
    """One a card, in the order of the hand, and red for the red suits."""
    cards = [CARD_BY_CODE[action] for action in scene.legal]
    return [
        Button(card_name(card, words), code_of(card), Style.DANGER if suit_of(card) in _RED else Style.PLAIN)
        for card in cards
    ]


def read_play(scene: Scene[Any], text: str, words: Words) -> Action | None:
    card = read_card(text, words)
    return None if card is None else code_of(card)


def narrate_play(event: Event, words: Words) -> str:
    if isinstance(event, Played | Took):
        return words(
            f"trick-{event.tag}",
            who=words.name(event.seat),
            card=card_name(event.card, words),
            penalty=event.penalty if isinstance(event, Took) else 0,
        )
    return words.tell(event)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def by_name(values: Iterable[object], words: Words) -> str:
    """One value a seat, each after its name."""
    return ", ".join(f"{words.name(seat)} {value}" for seat, value in enumerate(values))


def trump_line(deal: Deal, words: Words) -> str:
    if deal.trump is None:
        return words("trick-no-trump")
    return words("trick-trump", suit=_suit(deal.trump, words))


def status_lines(view: View[Any], heading: Sequence[str], last_deal: str, words: Words) -> list[str]:
    """How the last deal was scored, until the next has a trick; the heading; and what the lead demands."""
    deal = view.deal
    if deal.turn is None:
        return []
    lines = [words("trick-last-deal", scores=last_deal)] if deal.carried else []
    return [*lines, *heading, *_duty(view, words)]


def _duty(view: View[Any], words: Words) -> list[str]:
    deal, led = view.deal, view.deal.trick.led
    if led is None:
        return []
    if view.seat is None or view.seat in deal.trick.by_seat(deal.players):
        key = "trick-led"
    elif of_suit(view.hand, led):
        key = "trick-must-follow"
    else:
        key = "trick-must-trump" if deal.must_trump and of_suit(view.hand, deal.trump) else "trick-free"
    return [words(key, suit=_suit(led, words))]


def description(
    view: View[Any], heading: Sequence[str], standing: Callable[[Any, int, Words], str], words: Words
) -> str:
    deal = view.deal
    parts = [words("trick-over")] if deal.turn is None else [*heading]
    if view.hand and deal.turn is not None:
        parts.append(words("trick-hand", cards=card_names(view.hand, words)))
    if deal.trick.cards:
        parts += [_trick("trick-now", deal.trick, deal, words), *_duty(view, words)]
    if deal.last_trick:
        parts.append(_trick("trick-last", deal.last_trick, deal, words))
    seats = (f"{words.name(seat)}: {standing(view, seat, words)}." for seat in range(deal.players))
    return " ".join([*parts, *seats])


def _trick(key: str, trick: Trick, deal: Deal, words: Words) -> str:
    played = trick.by_seat(deal.players)
    cards = ", ".join(f"{words.name(seat)} {card_name(card, words)}" for seat, card in played.items())
    assert trick.winner is not None
    return words(key, cards=cards, best=card_name(played[trick.winner], words))


def _suit(suit: Suit, words: Words) -> str:
    return f"{SUIT_SIGNS[suit]} {suit_name(suit, words)}"
