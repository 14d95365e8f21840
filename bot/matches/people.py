"""People and servers, and what each has chosen."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from bot.matches.time import DAY, MINUTE, SECOND
from bot.matches.zones import zone_of

T = TypeVar("T")


class Pace(StrEnum):
    FAST = "fast"
    LIVE = "live"
    DAILY = "daily"
    THREE_DAYS = "three-days"
    RELAXED = "relaxed"
    NONE = "none"

    @property
    def is_live(self) -> bool:
        """Whether people sit at the table throughout."""
        return self in (Pace.FAST, Pace.LIVE)

    @property
    def time_to_choose(self) -> int:
        """How long people wait for a choice between games: a turn, but neither a fast one nor for ever."""
        return max(TURN_TIME[Pace.LIVE], TURN_TIME.get(self, TURN_TIME[Pace.RELAXED]))


TURN_TIME = {
    Pace.FAST: 30 * SECOND,
    Pace.LIVE: 2 * MINUTE,
    Pace.DAILY: DAY,
    Pace.THREE_DAYS: 3 * DAY,
    Pace.RELAXED: 7 * DAY,
}
PRESENT_FOR = 3 * MINUTE
"""How long after a press someone is taken to be still watching."""


class Notify(StrEnum):
    AUTO = "auto"
    """By DM in a game with hands, and otherwise by mention."""
    MENTION = "mention"
    DM = "dm"
    SILENT = "silent"


class Preferences(Struct, frozen=True, omit_defaults=True):
    notify: Notify = Notify.AUTO
    quiet_hours: tuple[int | float, int | float] | None = None
    """The hours of the day at which they start and end."""
    timezone: str = "UTC"
    language: str | None = None
    text_only: bool = False
    forced_cards: bool | None = None
    """Whether the bot plays their only legal card; `None` until they have been asked."""
    away_until: int = 0
    """The running time until which their clocks stand still."""
    mutes_talk: bool = False
    away_from: int = 0
    """The running time at which that holiday began."""

    def time_away(self, since: int, until: int) -> int:
        """How much of their latest holiday lies between two running times."""
        return max(0, min(self.away_until, until) - max(self.away_from, since))

    def local(self, wall: int) -> datetime:
        return datetime.fromtimestamp(wall / SECOND, zone_of(self.timezone))

    def awake_from(self, wall: int) -> int:
        """`wall` itself, or the end of the quiet hours that it falls in."""
        if self.quiet_hours is None:
            return wall
        local = self.local(wall)
        start, end = (_latest(hour, local) for hour in self.quiet_hours)
        return wall if start <= end else round((end + timedelta(days=1)).timestamp() * SECOND)

    def quiet_from(self, wall: int) -> int:
        """The latest start of the quiet hours, up to `wall`."""
        if self.quiet_hours is None:
            return wall
        return round(_latest(self.quiet_hours[0], self.local(wall)).timestamp() * SECOND)


def _latest(hour: float, local: datetime) -> datetime:
    """The last time that the clock showed this hour of the day."""
    today = local.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(minutes=round(60 * hour))
    return today - timedelta(days=today > local)


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    locale: str = "en"
    """The language of their Discord app, as far as we have it."""
    preferences: Preferences = Preferences()
    companion: str = ""
    """Where set, this stands for somebody of that name who plays on the person's phone."""

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale


NOBODY = Person(0, "")
"""Stands wherever somebody stood who has had their data erased."""


def by_phone(seated: Sequence[T], person_of: Callable[[T], Person | None]) -> list[T]:
    """The same order, but with those who share a phone next to each other, which saves hand-overs."""
    groups: dict[int, list[T]] = {}
    for index, each in enumerate(seated):
        person = person_of(each)
        groups.setdefault(person.id if person else -1 - index, []).append(each)
    return [each for group in groups.values() for each in group]


KEPT_AFTER_REMOVAL = 30 * DAY
"""How long a server's data outlives the bot's removal from it."""


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """Where matches may be played; anywhere if empty."""
    threads: bool = False
    language: str | None = None
    pace: Pace = Pace.DAILY
    outsiders: bool = True
    """Whether matches may be shared by code with other servers and DMs."""
    table_language: str | None = None
    """What `language` came to when it was last changed. Open matches and series are shown in it."""
    highlights: bool = True
    """Whether a table that is replaced after something notable stays, as one line."""
