"""What a hand can put on the pile in Crazy Eights, and how such a play is written."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from games.core.cards import CARD_BY_CODE, JOKER, SUIT_BY_CODE, Card, Suit, code_of, rank_of, suit_of
from games.core.types import Action

EIGHT = 8
WILD = (EIGHT, JOKER)
DRAW_TWO = (2, JOKER)


class Play(NamedTuple):
    cards: tuple[Card, ...]
    """The last one ends on top."""
    suit: Suit | None = None
    """What an eight names."""
    call: bool = False

    @property
    def rank(self) -> int:
        return rank_of(self.cards[-1])

    def leaves(self, before: Suit) -> Suit:
        """The suit to follow afterwards."""
        return next(suit for suit in (self.suit, suit_of(self.cards[-1]), before) if suit is not None)

    @property
    def action(self) -> Action:
        """`QS`, `5H,5S`, `8H:S` or `QS+card`."""
        named = "" if self.suit is None else f":{self.suit.code}"
        return ",".join(map(code_of, self.cards)) + named + "+card" * self.call


def play_of(action: Action) -> Play | None:
    body = action.removesuffix("+card")
    codes, _, named = body.partition(":")
    try:
        cards = tuple(CARD_BY_CODE[code] for code in codes.split(","))
        return Play(cards, SUIT_BY_CODE[named] if named else None, body != action)
    except KeyError:
        return None


def fits(card: Card, upcard: Card, suit: Suit) -> bool:
    return rank_of(card) in (*WILD, rank_of(upcard)) or suit_of(card) == suit


def plays(hand: Sequence[Card], upcard: Card, suit: Suit) -> Iterator[Play]:
    """Every play that differs in its effect: one joker is as good as the other, and so is an eight."""
    return _with_calls(hand, (*_plain_plays(hand, upcard, suit), *_wild_plays(hand, upcard)))


def answers(hand: Sequence[Card], upcard: Card) -> Iterator[Play]:
    """The plays that pass a stacked draw on: any 2 or joker, or several 2s on a 2."""
    twos = [card for card in hand if rank_of(card) == 2]
    return _with_calls(hand, (*_plays_of(twos, hand, upcard), *_joker_play(hand)))


def _with_calls(hand: Sequence[Card], silent: Iterable[Play]) -> Iterator[Play]:
    for play in silent:
        yield play
        if len(hand) - len(play.cards) == 1:
            yield play._replace(call=True)


def _plain_plays(hand: Sequence[Card], upcard: Card, suit: Suit) -> Iterator[Play]:
    fitting = [card for card in hand if rank_of(card) not in WILD and fits(card, upcard, suit)]
    return _plays_of(fitting, hand, upcard)


def _plays_of(fitting: Sequence[Card], hand: Sequence[Card], upcard: Card) -> Iterator[Play]:
    yield from (Play((card,)) for card in fitting)
    of_rank = [card for card in fitting if rank_of(card) == rank_of(upcard)]
    for count in range(2, len(of_rank) + 1):
        for cards in combinations(of_rank, count):
            for top in cards[-1:] if count == len(hand) else cards:
                yield Play((*(card for card in cards if card != top), top))


def _joker_play(hand: Sequence[Card]) -> list[Play]:
    return [Play((card,)) for card in hand if rank_of(card) == JOKER][:1]


def _wild_plays(hand: Sequence[Card], upcard: Card) -> Iterator[Play]:
    yield from _joker_play(hand)
    eights = [card for card in hand if rank_of(card) == EIGHT]
    most = len(eights) if rank_of(upcard) == EIGHT else min(1, len(eights))
    for count in range(1, most + 1):
        if count == len(hand):
            yield Play(tuple(eights))
            continue
        for named in Suit:
            own_suit_last = sorted(eights, key=lambda card: suit_of(card) == named)
            yield Play(tuple(own_suit_last[-count:]), named)
