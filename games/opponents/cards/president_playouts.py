"""Deals of President that fit what a seat has seen, played to their end by rules of thumb."""

from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from games.cards.president_state import RANKS, Cards, View, power
from games.core.cards import ACE, JACK, JOKERS, PACK, without

Hand: TypeAlias = dict[int, int]
"""How many cards of each power are held, from low to high."""
Move: TypeAlias = tuple[int, int]
"""A power, and how many cards of it."""

_HIGH = RANKS.index(ACE)
_WORTH_SPLITTING = RANKS.index(JACK)
_MANY_SETS = 6


def hand_of(powers: Iterable[int]) -> Hand:
    hand: Hand = {}
    for held in sorted(powers):
        hand[held] = hand.get(held, 0) + 1
    return hand


def lead(hand: Hand) -> Move:
    """The lowest set, unless all the others are high enough to win the lead back for it."""
    sets = iter(hand.items())
    lowest = next(sets)
    second = next(sets, lowest)
    return second if second[0] >= _HIGH else lowest


def follow(hand: Hand, top: int, count: int) -> Move | None:
    """The lowest set that fits whole. A low set is split only for want of one, and high cards are saved."""
    split = None
    for rank, held in hand.items():
        if rank > top and held >= count:
            if rank >= _HIGH and len(hand) > _MANY_SETS:
                break
            if held == count or rank >= _WORTH_SPLITTING:
                return rank, count
            split = split or (rank, count)
    return split


class Sampler:
    """Deals the unseen cards, minding what the swap has shown of the other seat's hand."""

    def __init__(self, view: View, rng: Random) -> None:
        table, seat = view.table, view.seat
        assert seat is not None
        self.view, self.rng = view, rng
        self.known: list[list[int]] = [[] for _ in range(table.players)]
        self.known[seat] = list(map(power, view.hand))
        self.ceilings = [len(RANKS)] * table.players
        given: Cards = ()
        if view.got:
            partner, given = table.partner(seat), without(view.gave, *table.gone)
            self.known[partner] = list(map(power, given))
            if seat in table.orders[-1][:2]:
                self.ceilings[partner] = power(view.got[0])
        self.unseen = list(map(power, without(PACK + JOKERS, *view.hand, *table.gone, *given)))

    def __call__(self) -> list[Hand]:
        unseen = self.unseen.copy()
        hands: list[Hand] = [{}] * len(self.known)
        self.rng.shuffle(unseen)
        for seat in sorted(range(len(hands)), key=self.ceilings.__getitem__):
            count = self.view.counts[seat] - len(self.known[seat])
            capped = self.ceilings[seat] < len(RANKS)
            if capped:
                unseen.sort(key=self.ceilings[seat].__lt__)
            hands[seat], unseen = hand_of(self.known[seat] + unseen[:count]), unseen[count:]
            if capped:
                self.rng.shuffle(unseen)
        return hands


def points_after(view: View, move: Move | None, deal: list[Hand]) -> int:
    """What the seat to play scores in this deal if it makes `move`, or passes."""
    return _play_out(view, [hand.copy() for hand in deal], move)


def _play_out(view: View, hands: list[Hand], move: Move | None) -> int:
    """The viewer's points, once the seat to play has made `move` and all have gone on by rule of thumb."""
    own, seat, pile = view.seat, view.table.turn, view.table.pile
    last, top, count = (
        (pile[-1].seat, power(pile[-1].cards[0]), len(pile[-1].cards)) if pile else (seat, 0, 0)
    )
    place, players = hands.count({}), len(hands)
    while True:
        if move:
            (top, count), last, hand = move, seat, hands[seat]
            hand[top] -= count
            if not hand[top]:
                del hand[top]
            if not hand:
                place += 1
                if seat == own or place == players - 1:
                    return view.table.points(place - (seat == own))
        seat = (seat + 1) % players
        if seat != last:
            move = follow(hands[seat], top, count)
            continue
        while not hands[seat]:
            seat = (seat + 1) % players
        move = lead(hands[seat])
