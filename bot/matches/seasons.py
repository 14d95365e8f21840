"""A season is a month of the calendar, in UTC."""

from datetime import UTC, datetime
from typing import NamedTuple, Self

from bot.matches.time import SECOND

SEPARATOR = "/"


class Season(NamedTuple):
    year: int
    month: int

    @classmethod
    def at(cls, wall: int) -> Self:
        date = datetime.fromtimestamp(wall // SECOND, UTC)
        return cls(date.year, date.month)

    @property
    def ends_at(self) -> int:
        """In wall time."""
        following = datetime(self.year + self.month // 12, self.month % 12 + 1, 1, tzinfo=UTC)
        return int(following.timestamp()) * SECOND

    def scope(self, all_time: str) -> str:
        """The scope that holds this season's part of another."""
        return f"{self.year}-{self.month:02}{SEPARATOR}{all_time}"
