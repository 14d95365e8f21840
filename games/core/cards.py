"""The pack. A card is a small number, so that states stay compact and searches fast."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NewType

Card = NewType("Card", int)


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def code(self) -> str:
        return self.name[0]


JACK, QUEEN, KING, ACE, JOKER = 11, 12, 13, 14, 15
RANK_CODES = {rank: str(rank) for rank in range(2, 11)} | {
    JACK: "J",
    QUEEN: "Q",
    KING: "K",
    ACE: "A",
    JOKER: "X",
}

PACK = tuple(Card(number) for number in range(52))
JOKERS = (Card(52), Card(53))

_SUITS = tuple(Suit)
_SUIT_ORDER = {Suit.SPADES: 0, Suit.HEARTS: 1, Suit.CLUBS: 2, Suit.DIAMONDS: 3, None: 4}


def card_of(rank: int, suit: Suit) -> Card:
    return Card(suit * 13 + rank - 2)


def rank_of(card: Card) -> int:
    """From 2 to `ACE`, or `JOKER`."""
    return JOKER if card >= len(PACK) else card % 13 + 2


def suit_of(card: Card) -> Suit | None:
    """A joker has none."""
    return None if card >= len(PACK) else _SUITS[card // 13]


def code_of(card: Card) -> str:
    """The form that actions use: `QS`, `10H`, and `X1` and `X2` for the jokers."""
    suit = suit_of(card)
    return f"X{card - 51}" if suit is None else RANK_CODES[rank_of(card)] + suit.code


CARD_BY_CODE = {code_of(card): card for card in PACK + JOKERS}
SUIT_BY_CODE = {suit.code: suit for suit in Suit}


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted as people hold them: suits in alternating colours, each from low to high."""
    return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[suit_of(card)], card)))


def without(cards: Sequence[Card], *removed: Card) -> tuple[Card, ...]:
    return tuple(card for card in cards if card not in removed)


def deal(
    pack: Sequence[Card], players: int, each: int | None = None, first: int = 0
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """Deal one card at a time, starting at seat `first`, and return the hands by seat and the stock.

    Without `each` the whole pack is dealt.
    """
    dealt = len(pack) if each is None else players * each
    hands = tuple(tuple(pack[(seat - first) % players : dealt : players]) for seat in range(players))
    return hands, tuple(pack[dealt:])
