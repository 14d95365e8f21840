"""The bot's one clock. All times are whole milliseconds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

SMALLEST_STEP = SECOND
"""The wall clock and the steady one are not read at quite the same moment."""


class Instant(NamedTuple):
    """Deadlines are kept in running time, which passes only while the bot can take a move.

    An outage then moves every deadline by changing one number, however many matches there are.
    """

    wall: int
    downtime: int = 0

    @property
    def running(self) -> int:
        return self.wall - self.downtime

    def on_the_wall(self, running: int) -> int:
        return running + self.downtime


@dataclass
class Clock:
    """Tells the wall's time and the running time. `Uptime` stops it and sets it."""

    read: Callable[[], datetime] = lambda: datetime.now(UTC)
    downtime: int = 0
    steady: Callable[[], float] | None = None
    """The seconds of a clock that nobody sets. Whatever the wall clock does beside it is downtime."""
    stops_at: int | None = None
    """The running time at which it stands still."""
    _lead: int | None = field(default=None, init=False)
    """How far the wall clock was ahead of the steady one when `downtime` was set."""

    def now(self) -> Instant:
        wall, lead = self._read_both()
        step = 0 if self._lead is None else lead - self._lead
        downtime = self.downtime + (step if abs(step) >= SMALLEST_STEP else 0)
        return Instant(wall, downtime if self.stops_at is None else max(downtime, wall - self.stops_at))

    def set(self, running: int, *, stops_at: int | None) -> None:
        wall, self._lead = self._read_both()
        self.downtime, self.stops_at = wall - running, stops_at

    def _read_both(self) -> tuple[int, int]:
        """The wall's time, and its lead over the steady clock."""
        wall = round(self.read().timestamp() * SECOND)
        return wall, wall - round(self.steady() * SECOND) if self.steady else 0
