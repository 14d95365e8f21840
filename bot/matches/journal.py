"""A match's latest events and notes, from which each reader's news is told."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from games.core.types import Event, Seat

JOURNAL_LINES = 30
MOST_UNREAD_LINES = 150
"""The journal grows to this while somebody has not read it. As many more are kept that matter."""


class Note(Struct, frozen=True, omit_defaults=True):
    """Something that happened to a seat outside the rules, such as a timeout."""

    key: str
    seat: Seat
    secret: bool = False
    detail: str = ""

    def visible_to(self, seat: Seat | None) -> bool:
        return not self.secret or seat == self.seat


class Line(Struct, frozen=True, omit_defaults=True):
    """An event or a note of the journal. An event stays encoded, since only its game can read it."""

    event: Raw = Raw()
    note: Note | None = None
    made_for: Seat | None = None
    """The person's seat that the bot acted for."""
    quietly: bool = False
    """Whether only that seat may know that it did."""
    by_order: bool = False


class NewsItem(NamedTuple):
    """A line of the journal, with what its reader may know of who made the move."""

    what: Event | Note
    is_automatic: bool = False
    ordered_by: Seat | None = None


class Journal(NamedTuple):
    latest: list[Line]
    length: int
    """How many lines it has ever had. They are numbered from 0."""
    earlier: list[tuple[int, Line]]
    """The unread lines that matter, of those that have dropped out of `latest`, each with its number."""
    event_type: Callable[[], Any]
    """Asked only to read an event, so that a note can be written while the game's add-on is missing."""

    def after(self, lines: list[Line], read_to: int | None) -> "Journal":
        """With more lines, and without the old ones. Everybody has read those before `read_to`."""
        first, latest, length = self.length - len(self.latest), self.latest + lines, self.length + len(lines)
        read_to = length if read_to is None else read_to
        kept = min(max(length - read_to, JOURNAL_LINES), MOST_UNREAD_LINES)
        dropped = [
            (at, line)
            for at, line in enumerate(latest[:-kept], first)
            if at >= read_to and self._matters(line)
        ]
        unread = [(at, line) for at, line in self.earlier if at >= read_to]
        return Journal(latest[-kept:], length, (unread + dropped)[-MOST_UNREAD_LINES:], self.event_type)

    def news(self, start: int, seat: Seat | None) -> list[NewsItem]:
        """What `seat`, or the public, may know from line `start` on."""
        return [
            NewsItem(item, True, line.made_for if line.by_order else None)
            if line.made_for is not None and (not line.quietly or line.made_for == seat)
            else NewsItem(item)
            for line in self._lines_from(start)
            if (item := self._read(line)) and item.visible_to(seat)
        ]

    def count_events_from(self, start: int) -> int:
        """How many events there have been from line `start` on, secret and forgotten ones included."""
        return self.length - start - sum(line.note is not None for line in self._lines_from(start))

    def _lines_from(self, start: int) -> list[Line]:
        earlier = [line for at, line in self.earlier if at >= start]
        return earlier + self.latest[max(0, start - self.length + len(self.latest)) :]

    def _matters(self, line: Line) -> bool:
        item = self._read(line)
        return bool(item.weight or item.done_to) if isinstance(item, Event) else item is not None

    def _read(self, line: Line) -> Event | Note | None:
        """An event that cannot be read is passed over, as the match does not depend on it."""
        try:
            return line.note or _decoder(self.event_type()).decode(line.event)
        except msgspec.DecodeError:
            return None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
