"""Cards in words, and typed words as cards."""

import re
from collections.abc import Iterable

from bot.screens.screen import folded
from bot.screens.words import Words
from games.core.cards import (
    CARD_BY_CODE,
    JOKERS,
    RANK_CODES,
    SUIT_BY_CODE,
    Card,
    Suit,
    card_of,
    rank_of,
    suit_of,
)

SUIT_SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}

_RANK_BY_CODE = {code.lower(): rank for rank, code in RANK_CODES.items() if code != "X"} | {"t": 10}
_CARD = re.compile(r"(10|[2-9tjqka])(.*)")


def suit_name(suit: Suit, words: Words) -> str:
    return words(f"suit-{suit.name.lower()}")


def _sign(suit: Suit) -> str:
    # As emoji the black suits vanish in a dark theme. The selector keeps them in the text's own colour.
    return SUIT_SIGNS[suit] + ("\ufe0e" if suit in (Suit.CLUBS, Suit.SPADES) else "")


def suit_label(suit: Suit, words: Words) -> str:
    """`♥ hearts`."""
    return f"{_sign(suit)} {suit_name(suit, words)}"


def card_name(card: Card, words: Words) -> str:
    """`Q♠`."""
    suit = suit_of(card)
    return words("card-joker") if suit is None else RANK_CODES[rank_of(card)] + _sign(suit)


def card_names(cards: Iterable[Card], words: Words) -> str:
    return " ".join(card_name(card, words) for card in cards)


def read_suit(text: str, words: Words) -> Suit | None:
    """A suit by its sign, English initial or name."""
    wanted = folded(text)
    for suit in Suit:
        if wanted in (SUIT_SIGNS[suit], folded(suit_name(suit, words)), suit.name.lower()):
            return suit
    return SUIT_BY_CODE.get(wanted.upper())


def read_card(text: str, words: Words) -> Card | None:
    """`QS`, `q♠`, `10 hearts` or `joker`, which is read as the first of the two."""
    wanted = folded(text)
    if wanted in ("x", "joker", folded(words("card-joker"))):
        return JOKERS[0]
    if (parts := _CARD.fullmatch(wanted)) and (suit := read_suit(parts[2], words)) is not None:
        return card_of(_RANK_BY_CODE[parts[1]], suit)
    return CARD_BY_CODE.get(wanted.upper())


def around_hand(before: Iterable[str], hand: str, after: Iterable[str]) -> str:
    """A description in which the hand, if there is one, has a line of its own."""
    return "\n".join(filter(None, (" ".join(before), hand, " ".join(after))))
