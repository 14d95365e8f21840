"""Rules of thumb, which look at the hand and the trick and remember nothing."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from games.core.cards import ACE, PACK, Card, Suit, rank_of, suit_of
from games.core.tricks import Deal, View, playable, takes_over


def trick_odds(deal: Deal) -> Sequence[float]:
    """By card, roughly how likely it is to take a trick in such a deal."""
    return _trick_odds(deal.players, deal.size, deal.trump)


@lru_cache(maxsize=256)
def _trick_odds(players: int, size: int, trump: Suit | None) -> tuple[float, ...]:
    # In a short hand a side ace is seldom led to, and often trumped.
    side_ace = 0.25 + 0.65 * size * players / len(PACK)

    def weight(card: Card) -> float:
        height = (rank_of(card) - 2) / (ACE - 2)
        return 0.35 + 0.65 * height**2 if suit_of(card) == trump else side_ace * height**6

    # An average hand takes an equal share of the tricks.
    scale = len(PACK) / players / sum(map(weight, PACK))
    return tuple(min(1.0, weight(card) * scale) for card in PACK)


def likely_tricks(view: View[Any]) -> float:
    odds = trick_odds(view.deal)
    return sum(odds[card] for card in view.hand)


def card_to_take(view: View[Any]) -> Card:
    """Lead high, beat the trick as cheaply as can be, or else throw the least."""
    deal, cards = view.deal, playable(view.deal, view.hand)
    if not deal.trick.cards:
        return max(cards, key=rank_of)
    return min(cards, key=lambda card: (not takes_over(deal, card), _power(deal, card)))


def card_to_duck(view: View[Any], penalty: Callable[[Card], int] = lambda card: 0) -> Card:
    """Get rid of the most dangerous card that loses the trick, or else play low."""
    deal, cards = view.deal, playable(view.deal, view.hand)
    losers = [card for card in cards if not takes_over(deal, card)]
    if losers:
        return max(losers, key=lambda card: (penalty(card), _power(deal, card)))
    return min(cards, key=lambda card: _power(deal, card))


def _power(deal: Deal, card: Card) -> tuple[bool, int]:
    return suit_of(card) == deal.trump, rank_of(card)
