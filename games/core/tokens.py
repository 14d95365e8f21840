"""Tokens, which only ever change hands. Nobody pays more than they have."""

from collections.abc import Sequence

from msgspec import Struct

from games.core.seats import add
from games.core.types import Result, Seat, ranked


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


def newly_empty(tokens: Tokens, leavers: Leavers) -> tuple[Seat, ...]:
    return tuple(seat for seat, held in enumerate(tokens.held) if not held and seat not in gone(leavers))


def by_leaving(tokens: Tokens, leavers: Sequence[Sequence[Seat]], *, first_wins: bool) -> Result:
    """Places by how long each seat stayed at the table."""
    left_at = {seat: index for index, group in enumerate(leavers) for seat in group}
    stays = [left_at.get(seat, len(leavers)) for seat in range(len(tokens.held))]
    return ranked(tokens.held, by=[-stay if first_wins else stay for stay in stays])
