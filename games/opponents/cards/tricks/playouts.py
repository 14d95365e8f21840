"""Playing many deals to their end side by side, each seat by the same simple policy."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from games.core.cards import Card, Suit
from games.core.tricks import Deal
from games.opponents.cards.tricks.bits import (
    Words,
    above,
    bit,
    either,
    highest,
    lowest,
    suit_word,
    whole_suit,
    word,
)
from games.opponents.cards.tricks.endings import Endings, Flags
from games.opponents.cards.tricks.endings import Values as Values
from games.opponents.cards.tricks.plan import Plan
from games.opponents.cards.tricks.sampler import likely_tricks


def mean_worths(deal: Deal, hands: Words, plan: Plan, first_cards: Sequence[Card] = ()) -> list[float]:
    """What the plan is worth after each of the cards that the seat to play might choose, or else as it is."""
    copies, samples = len(first_cards) or 1, hands.shape[1]
    wanted = [
        np.rint(likely_tricks(deal, hand)).astype(np.int64)
        if count is None
        else np.full(samples, count - won)
        for hand, count, won in zip(hands, plan.wanted, deal.won, strict=True)
    ]
    laid = [np.full(samples * copies, bit(card)) for card in deal.trick.cards]
    if first_cards:
        laid.append(np.repeat([bit(card) for card in first_cards], samples))
    endings = _play_out(deal, plan, np.tile(hands, copies), np.tile(wanted, copies), laid)
    return [float(mean) for mean in plan.worth(endings).reshape(copies, samples).mean(axis=1)]


def _play_out(deal: Deal, plan: Plan, hands: Words, needs: Words, laid: Sequence[Words]) -> Endings:
    """`laid` are the cards that the first trick begins with."""
    every = np.arange(hands.shape[1])
    leader = np.full(len(every), deal.trick.leader)
    winners, tricks = [], []
    for _ in range(deal.tricks_left):
        seats = (leader + np.arange(deal.players)[:, None]) % deal.players
        held, wants = hands[seats, every], needs[seats, every] > 0
        trick = _Trick(deal, plan, np.bitwise_or.reduce(hands))
        for place in range(deal.players):
            card = laid[place] if place < len(laid) else trick.choose(held[place], wants[place])
            trick.add(card, seats[place])
        leader, laid = trick.winner, ()
        hands &= ~trick.cards
        needs[leader, every] -= 1
        winners.append(leader)
        tricks.append(trick.cards)
    return Endings(np.array(winners), np.array(tricks))


class _Trick:
    """One trick in every playout at once."""

    def __init__(self, deal: Deal, plan: Plan, in_play: Words) -> None:
        self.deal, self.plan = deal, plan
        self.trumps = suit_word(deal.trump)
        # The best card of each suit that anybody still holds.
        self.masters = np.bitwise_or.reduce([highest(in_play & suit_word(suit)) for suit in Suit])
        self.shunned = [word(group) for group in plan.shunned]
        self.played = 0
        self.cards = self.led = self.winner = np.zeros_like(in_play)
        # The cards that would take the trick over.
        self.beaters = ~self.cards

    def add(self, card: Words, seat: Words) -> None:
        suit, wins = whole_suit(card), card & self.beaters != 0
        self.beaters = np.where(wins, suit & above(card) | self.trumps & ~suit, self.beaters)
        self.winner = np.where(wins, seat, self.winner)
        self.cards = self.cards | card
        self.led = self.led if self.played else suit
        self.played += 1

    def choose(self, hand: Words, wants: Flags) -> Words:
        legal = either(hand & self.led, hand & self.trumps * self.deal.must_trump, hand)
        if wants.all():
            return self._to_take(legal)
        if not wants.any():
            return self._to_duck(legal)
        return np.where(wants, self._to_take(legal), self._to_duck(legal))

    @property
    def _last_to_play(self) -> bool:
        return self.played == self.deal.players - 1

    def _to_take(self, legal: Words) -> Words:
        winners, side = legal & self.beaters, legal & ~self.trumps
        if self._last_to_play:
            return lowest(either(winners, side, legal))
        if not self.played:
            return either(
                highest(either(side & self.masters, legal & self.masters)), lowest(either(side, legal))
            )
        return either(lowest(winners & ~self.led), highest(winners), lowest(either(side, legal)))

    def _to_duck(self, legal: Words) -> Words:
        if self.plan.free_tricks and not self.shunned:
            return highest(legal)
        if not self.played:
            return lowest(either(legal & ~self.trumps & ~self.masters, legal))
        losers, shunned = legal & ~self.beaters, reduce(or_, self.shunned, 0)
        worst = highest(either(*(losers & group for group in self.shunned), losers & self.trumps, losers))
        if not self._last_to_play:
            return either(worst, lowest(either(legal & ~shunned, legal)))
        high = highest(either(legal & ~shunned, legal))
        if self.plan.free_tricks:
            return np.where((self.cards | worst) & shunned == 0, high, either(worst, high))
        return either(worst, high)
