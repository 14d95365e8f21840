"""Deals of Crazy Eights that fit what a seat has seen, played to their end at speed."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import NamedTuple

from games.cards.eights import DRAW_TWO, GOING_OUT, PLAY_AGAIN, REVERSE, SKIP, points
from games.cards.eights_plays import EIGHT, WILD, Play
from games.cards.eights_state import STACK, UNTIL, Table, View
from games.core.cards import (
    ACE,
    JACK,
    JOKER,
    JOKERS,
    KING,
    PACK,
    QUEEN,
    Card,
    Suit,
    rank_of,
    suit_of,
    without,
)

# Every seat in a playout plays the last of these that it can.
_EAGERNESS = (EIGHT, 3, 4, 5, 6, 9, 10, QUEEN, KING, JACK, JOKER, 2, ACE, PLAY_AGAIN)
_MOST_TURNS = 200


class _Bits(NamedTuple):
    """A hand is a word with a bit for each card, in order of eagerness."""

    cards: tuple[Card, ...]
    of_card: dict[Card, int]
    of_rank: dict[int, int]
    of_suit: tuple[int, ...]
    """Without the eights."""
    wild: int
    traits: tuple[tuple[int, Suit | None], ...]


@cache
def _bits() -> _Bits:
    cards = tuple(sorted(PACK + JOKERS, key=lambda card: _EAGERNESS.index(rank_of(card))))
    of_card = {card: 1 << place for place, card in enumerate(cards)}
    of_rank = {rank: sum(of_card[card] for card in cards if rank_of(card) == rank) for rank in _EAGERNESS}
    wild = sum(of_rank[rank] for rank in WILD)
    of_suit = tuple(sum(of_card[card] for card in cards if suit_of(card) == suit) & ~wild for suit in Suit)
    traits = tuple((rank_of(card), suit_of(card)) for card in cards)
    return _Bits(cards, of_card, of_rank, of_suit, wild, traits)


def word(cards: Iterable[Card]) -> int:
    return sum(map(_bits().of_card.__getitem__, cards))


class Deal(NamedTuple):
    hands: list[int]
    stock: list[int]
    """With the shuffled pile beneath it."""


class Sampler:
    def __init__(self, view: View, rng: Random) -> None:
        bits, table = _bits(), view.table
        self.view, self.rng = view, rng
        self.unseen = [bits.of_card[card] for card in without(bits.cards, *view.hand, *table.pile)]
        self.pile = [bits.of_card[card] for card in table.pile]
        self.hands = [word(view.hand) if seat == view.seat else 0 for seat in range(table.players)]
        # For each hidden card that something is known of: the cards that it cannot be, and its holder.
        clues = [
            (_ruled_out(lacking, index), seat)
            for seat, lacking in enumerate(table.lacking)
            if seat != view.seat
            for index in range(max(lacking))
        ]
        self.clues = sorted(clues, key=lambda clue: -clue[0].bit_count())

    def __call__(self) -> Deal:
        unseen, hands = self.unseen.copy(), self.hands.copy()
        if self.clues:
            self.rng.shuffle(unseen)
        for ruled_out, seat in self.clues:
            hands[seat] |= unseen.pop(next((i for i, card in enumerate(unseen) if not card & ruled_out), 0))
        self.rng.shuffle(unseen)
        for seat, count in enumerate(self.view.counts):
            hands[seat] |= sum(unseen.pop() for _ in range(count - hands[seat].bit_count()))
        return Deal(hands, unseen + self.rng.sample(self.pile, len(self.pile)))


def _ruled_out(lacking: tuple[int, ...], index: int) -> int:
    """The cards held longest have missed the most turns, so the first in a hand lack the most suits."""
    bits = _bits()
    return bits.wild | sum(cards for cards, count in zip(bits.of_suit, lacking, strict=True) if index < count)


def _count(hand: int) -> int:
    cards, total = _bits().cards, 0
    while hand:
        place = hand.bit_length() - 1
        total += points(cards[place])
        hand ^= 1 << place
    return total or GOING_OUT


def lead_after(view: View, play: Play, deal: Deal) -> float:
    """How many points better off than the others the viewer ends, on average, after making `play`."""
    hands, seat = deal.hands.copy(), view.table.turn
    hands[seat] ^= word(play.cards)
    _play_out(hands, deal.stock.copy(), view.table, play.rank, play.leaves(view.table.suit))
    scores = list(map(_count, hands))
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]


def _play_out(hands: list[int], stock: list[int], table: Table, rank: int, suit: int) -> None:
    """Go on from the moment when the seat to play has put down a `rank`. Played cards go under the stock."""
    _, _, of_rank, of_suit, wild, traits = _bits()
    players, drawn, played = len(hands), 0, True
    seat, direction, stacked, until = table.turn, table.direction, table.stacked, UNTIL in table.rules
    answers = sum(of_rank[rank] for rank in DRAW_TWO) if STACK in table.rules else 0
    for _ in range(_MOST_TURNS):
        steps = 1
        if played:
            if rank in DRAW_TWO:
                following, stacked = (seat + direction) % players, stacked + 2
                if not (hands[seat] and hands[following] & answers):
                    cards = stock[drawn : drawn + stacked]
                    hands[following] |= sum(cards)
                    drawn, steps, stacked = drawn + len(cards), 2, 0
            elif rank == SKIP:
                steps = 2
            elif rank == PLAY_AGAIN:
                steps = 0
            elif rank == REVERSE:
                direction = -direction
            if not hands[seat]:
                return
        seat = (seat + steps * direction) % players

        hand, fitting = hands[seat], answers if stacked else of_suit[suit] | of_rank[rank] | wild
        while not hand & fitting and drawn < len(stock):
            hand |= stock[drawn]
            drawn += 1
            if not until:
                break
        played = hand & fitting != 0
        if played:
            same = hand & of_rank[rank]
            several = same if same & (same - 1) and rank != EIGHT else 0
            place = (several or hand & fitting).bit_length() - 1
            hand ^= several or 1 << place
            stock.append(1 << place)
            rank, own_suit = traits[place]
            if rank == EIGHT:
                lengths = [(hand & cards).bit_count() for cards in of_suit]
                suit = lengths.index(max(lengths))
            elif own_suit is not None:
                suit = own_suit
        hands[seat] = hand
