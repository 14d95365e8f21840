"""Words and controls that the trick games share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from bot.screens.cards.naming import (
    around_hand,
    card_name,
    card_names,
    read_card,
    suit_label,
    suit_name,
)
from bot.screens.controls import Button, Control
from bot.screens.screen import SEAT_MARKS, Scene, Screen
from bot.screens.tallies import named_values
from bot.screens.words import Words
from games.core.cards import CARD_BY_CODE, RANK_CODES, Suit, code_of, rank_of
from games.core.tricks import Deal, Played, Sheet, Took, Trick, View, of_suit
from games.core.types import Action, Event, Seat


def card_label(scene: Scene[Any], action: Action, words: Words) -> str:
    return card_name(CARD_BY_CODE[action], words)


def card_buttons(scene: Scene[Any], words: Words) -> Sequence[Control]:
    """One a card, in the order of the hand, however many they are."""
    return [Button(card_label(scene, action, words), action) for action in scene.legal]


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


def by_name(values: Iterable[object], words: Words) -> str:
    """One value a seat, each after its name."""
    return named_values(enumerate(values), words)


def trump_line(deal: Deal, words: Words) -> str:
    if deal.trump is None:
        return words("trick-no-trump")
    return words("trick-trump", suit=suit_label(deal.trump, words))


def trick_screen(
    *,
    heading: Callable[[View[Sheet], Words], Sequence[str]],
    advice: Callable[[View[Sheet], Words], Sequence[str]],
    standing: Callable[[View[Sheet], Seat, Words], str],
    narrate: Callable[[Event, Words], str],
) -> Screen[View[Sheet]]:
    """A screen for playing cards.

    `heading` says what the deal is played for, and `advice` what the picture does not show of that.
    """

    def status(scene: Scene[View[Sheet]], words: Words) -> list[str]:
        view = scene.view
        if view.deal.turn is None:
            return []
        return [*advice(view, words), *(_duty(view, words) if view.seat == view.deal.turn else ())]

    def describe(scene: Scene[View[Sheet]], words: Words) -> str:
        view = scene.view
        opening = [words("trick-over")] if view.deal.turn is None else heading(view, words)
        seats = (f"{words.name(seat)}: {standing(view, seat, words)}." for seat in range(view.deal.players))
        playing = view.hand and view.deal.turn is not None
        hand = words("trick-hand", cards=card_names(view.hand, words)) if playing else ""
        return around_hand(opening, hand, [*_cards_in_sight(view, words), *seats, *_gone(view, words)])

    return Screen(
        label=card_label,
        describe=describe,
        status=status,
        standing=standing,
        narrate=narrate,
        brief=lambda event, words: card_name(event.card, words) if isinstance(event, Played) else None,
        controls=card_buttons,
        read=read_play,
    )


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
    return [words(key, suit=suit_label(led, words))]


def _cards_in_sight(view: View[Any], words: Words) -> Iterator[str]:
    deal = view.deal
    if deal.trick.cards:
        yield _trick("trick-now", deal.trick, deal, words)
        yield from _duty(view, words)
    if deal.last_trick:
        yield _trick("trick-last", deal.last_trick, deal, words)


def _gone(view: View[Any], words: Words) -> Iterator[str]:
    """For a hand: by suit, the cards that have been played and who else has shown out."""
    deal = view.deal
    if view.seat is None or deal.turn is None or not deal.taken:
        return
    gone = sorted(deal.gone())
    suits = (
        " ".join([suit_name(suit, words), *(RANK_CODES[rank_of(card)] for card in cards)])
        for suit in Suit
        if (cards := of_suit(gone, suit))
    )
    yield words("trick-gone", suits="; ".join(suits))
    for suit in Suit:
        # By their marks, since six long names would not fit an alt text.
        if lacking := [SEAT_MARKS[seat] for seat in deal.shown_out(suit) if seat != view.seat]:
            yield words("trick-shown-out", suit=suit_name(suit, words), seats="".join(lacking))


def _trick(key: str, trick: Trick, deal: Deal, words: Words) -> str:
    played = trick.by_seat(deal.players)
    cards = ", ".join(f"{card_name(card, words)} ({words.name(seat)})" for seat, card in played.items())
    assert trick.winner is not None
    return words(key, cards=cards, best=card_name(played[trick.winner], words))
