"""The bot's one clock. All times are whole milliseconds."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Instant(NamedTuple):
    """Deadlines are kept in running time, which stands still while the bot is down.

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
    read: Callable[[], datetime] = lambda: datetime.now(UTC)
    downtime: int = 0

    def now(self) -> Instant:
        return Instant(round(self.read().timestamp() * SECOND), self.downtime)
