"""Tokens, which only ever change hands. Nobody pays more than they have."""

from itertools import takewhile

from msgspec import Struct

from games.core.seats import add
from games.core.types import Seat


class Tokens(Struct, frozen=True):
    held: tuple[int, ...]
    pot: int = 0

    def to_pot(self, seat: Seat, amount: int) -> "Tokens":
        paid = min(amount, self.held[seat])
        return Tokens(add(self.held, seat, -paid), self.pot + paid)

    def from_pot(self, seat: Seat, amount: int) -> "Tokens":
        taken = min(amount, self.pot)
        return Tokens(add(self.held, seat, taken), self.pot - taken)

    def given(self, giver: Seat, taker: Seat, amount: int) -> "Tokens":
        paid = min(amount, self.held[giver])
        return Tokens(add(add(self.held, giver, -paid), taker, paid), self.pot)

    def swept_by(self, seat: Seat, fee: int = 0) -> "Tokens":
        """After `seat` takes the pot, and `fee` from everybody else."""
        tokens = self.from_pot(seat, self.pot)
        for other in range(len(self.held)):
            tokens = tokens.given(other, seat, fee)
        return tokens

    @property
    def total(self) -> int:
        return sum(self.held) + self.pot


Leavers = tuple[tuple[Seat, ...], ...]
"""The seats that have left for having no tokens, in order, and grouped where they left together."""


def gone(leavers: Leavers) -> tuple[Seat, ...]:
    return tuple(seat for group in leavers for seat in group)


def gone_before(leavers: Leavers, seat: Seat) -> tuple[Seat, ...]:
    return gone(tuple(takewhile(lambda group: seat not in group, leavers)))


def newly_empty(tokens: Tokens, leavers: Leavers) -> tuple[Seat, ...]:
    return tuple(seat for seat, held in enumerate(tokens.held) if not held and seat not in gone(leavers))
