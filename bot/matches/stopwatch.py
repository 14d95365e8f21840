"""How long a match has waited for each seat."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from games.core.types import Seat


class Stopwatch(Struct, frozen=True, array_like=True):
    used: tuple[int, ...]
    """By seat, up to `since`. A holiday counts, since the others have waited through it."""
    since: int
    """In running time."""
    running_for: tuple[Seat, ...] = ()

    def used_at(self, now: int) -> tuple[int, ...]:
        span = max(0, now - self.since)
        return tuple(used + span * (seat in self.running_for) for seat, used in enumerate(self.used))

    def switched_to(self, seats: Sequence[Seat], now: int) -> Self:
        return type(self)(self.used_at(now), now, tuple(seats))
