"""How each of many playouts has ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.core.cards import Card
from games.core.types import Seat
from games.opponents.cards.tricks.bits import Words, word

Values: TypeAlias = NDArray[np.float64] | NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]


@dataclass(frozen=True)
class Endings:
    """The tricks from the one in progress to the last, as arrays by trick and playout."""

    winners: Words
    cards: Words

    def tricks(self, seat: Seat) -> Words:
        count: Words = (self.winners == seat).sum(axis=0)
        return count

    def took_last(self, seat: Seat) -> Flags:
        took: Flags = self.winners[-1] == seat
        return took

    def collected(self, seat: Seat, cards: Sequence[Card]) -> Words:
        """How many of `cards` are in the seat's tricks."""
        taken = (self.cards * (self.winners == seat)).sum(axis=0)
        count: Words = np.bitwise_count(taken & word(cards)).astype(np.int64)
        return count

    def until_first_takes(self, needed: Sequence[int]) -> "Endings":
        """Without the tricks that come after some seat has taken its number of them."""
        over = np.zeros(self.winners.shape, bool)
        for seat, count in enumerate(needed):
            over[1:] |= (self.winners[:-1] == seat).cumsum(axis=0) >= count
        return Endings(np.where(over, -1, self.winners), self.cards)
