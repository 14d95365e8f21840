"""Sets of cards as 64-bit words, thousands at a time. Of two cards, the higher rank has the higher bit."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.core.cards import Card, Suit, rank_of, suit_of

Words: TypeAlias = NDArray[np.int64]

_CLUBS = 0x1_1111_1111_1111
_EXPONENT = 0x7FF << 52


def bit(card: Card) -> int:
    return 1 << (4 * (rank_of(card) - 2) + (suit_of(card) or 0))


def word(cards: Iterable[Card]) -> int:
    return sum(map(bit, cards))


def suit_word(suit: Suit | None) -> int:
    return 0 if suit is None else _CLUBS << suit


def whole_suit(card: Words) -> Words:
    """Since 16 leaves 1 when divided by 15, the remainder drops a card's rank and keeps its suit."""
    return card % 15 * _CLUBS


def above(card: Words) -> Words:
    return -(card << 1)


def lowest(cards: Words) -> Words:
    return cards & -cards


def highest(cards: Words) -> Words:
    """A float holds 52 bits exactly, and without its fraction it is the highest of them."""
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def either(*choices: Words) -> Words:
    """In each place, the first of the sets that is not empty."""
    chosen, *others = choices
    for other in others:
        chosen = chosen | other * (chosen == 0)
    return chosen
