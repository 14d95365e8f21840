"""Deals that fit what one seat has seen: the cards played, the suits shown void, the bids."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.core.cards import PACK, Card, Suit, suit_of, without
from games.core.tricks import Deal, View
from games.opponents.cards.tricks.bits import Words, bit, word
from games.opponents.cards.tricks.thumb import trick_odds

Floats: TypeAlias = NDArray[np.float64]

_DRAWN_PER_KEPT = 3


def voids(deal: Deal) -> list[set[Suit | None]]:
    """By seat, the suits that its play has shown it to be out of."""
    shown: list[set[Suit | None]] = [set() for _ in range(deal.players)]
    for seat, card, led in deal.plays():
        if suit_of(card) != led:
            shown[seat].add(led)
            if deal.must_trump and suit_of(card) != deal.trump:
                shown[seat].add(deal.trump)
    return shown


def sample_deals(
    view: View[Any], count: int, rng: Random, pack: Sequence[Card] = PACK, bids: Sequence[int | None] = ()
) -> Words:
    """`count` sets of hands, as an array by seat and sample.

    All deals that fit are equally likely, except that a hand is the likelier the better it suits its bid.
    """
    deal, generator = view.deal, np.random.default_rng(rng.getrandbits(64))
    played = [card for _, card, _ in deal.plays()]
    known = [view.hand if seat == view.seat else () for seat in range(deal.players)]
    seen = [*played, *view.hand]
    if deal.turned is not None and deal.turned not in seen:
        seen.append(deal.turned)
        if deal.players * deal.size == len(pack):
            known[deal.dealer] = (*known[deal.dealer], deal.turned)

    unseen = without(pack, *seen)
    room = [deal.held_by(seat) - len(held) for seat, held in enumerate(known)]
    stock = len(unseen) - sum(room)
    hands, weights = _scatter(
        unseen, [*room, stock], [*voids(deal), set()], count * _DRAWN_PER_KEPT, generator
    )
    hands = hands[:-1] | np.array([[word(held)] for held in known])

    for seat, bid in enumerate(bids):
        if bid is not None and seat != view.seat:
            dealt = hands[seat] | word(card for by, card, _ in deal.plays() if by == seat)
            # Wide, and with a floor, because people misjudge and the last bidder is not free.
            misses = (likely_tricks(deal, dealt) - bid) / (0.45 + 0.05 * deal.size)
            weights *= 0.02 + np.exp(-(misses**2) / 2)
    kept: Words = hands[:, generator.choice(len(weights), count, p=weights / weights.sum())]
    return kept


def likely_tricks(deal: Deal, hands: Words) -> Floats:
    total = np.zeros(len(hands))
    for card, odds in zip(PACK, trick_odds(deal), strict=True):
        total += odds * (hands & bit(card) != 0)
    return total


def _scatter(
    cards: Sequence[Card],
    sizes: Sequence[int],
    barred: Sequence[set[Suit | None]],
    count: int,
    generator: np.random.Generator,
) -> tuple[Words, Floats]:
    """Share out `cards` `count` times, each holder getting its size and none of its barred suits.

    No attempt fails. By Hall's theorem the rest can be dealt as long as every group of suits has enough
    cards for the holders that may take nothing else, so a group with none to spare keeps them for those.
    The weights undo the bias of dealing a card at a time.
    """
    allowed = np.array([[suit not in out for suit in Suit] for out in barred])
    groups = np.array(list(product((False, True), repeat=len(Suit))))
    confined = ~(~groups @ allowed.T)
    left = np.array([sum(suit_of(card) == suit for card in cards) for suit in Suit])
    room = np.repeat(np.array(sizes, dtype=np.float64)[:, None], count, axis=1)
    hands, weights = np.zeros(room.shape, np.int64), np.ones(count)

    for card in cards:
        suit = suit_of(card)
        assert suit is not None
        odds = room * (allowed[:, suit] / np.maximum(allowed @ left, 1))[:, None]
        at_risk = groups[:, suit] & confined[:, np.array(sizes) > 0].any(axis=1) & ~groups.all(axis=1)
        for group, holders in zip(groups[at_risk], confined[at_risk], strict=True):
            odds[~holders] *= room[holders].sum(axis=0) < left[group].sum()
        bounds = odds.cumsum(axis=0)
        holder = (bounds <= generator.random(count) * bounds[-1]).sum(axis=0)
        gets = holder == np.arange(len(sizes))[:, None]
        weights *= bounds[-1] / (odds * gets).sum(axis=0)
        hands |= gets * bit(card)
        room -= gets
        left[suit] -= 1
    return hands, weights
