"""People and servers, and what each has chosen."""

from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.matches.time import DAY, MINUTE, SECOND


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"
    NONE = "none"


TURN_TIME = {Pace.LIVE: 2 * MINUTE, Pace.DAILY: DAY, Pace.RELAXED: 7 * DAY}


class Notify(StrEnum):
    AUTO = "auto"
    """By DM in a game with hands, and otherwise by mention."""
    MENTION = "mention"
    DM = "dm"
    SILENT = "silent"


class Preferences(Struct, frozen=True, omit_defaults=True):
    notify: Notify = Notify.AUTO
    quiet_hours: tuple[int, int] | None = None
    timezone: str = "UTC"
    language: str | None = None
    text_only: bool = False

    def awake_from(self, wall: int) -> int:
        """`wall` itself, or the end of the quiet hours that it falls in."""
        if self.quiet_hours is None:
            return wall
        start, end = self.quiet_hours
        local = datetime.fromtimestamp(wall / SECOND, ZoneInfo(self.timezone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return wall
        morning = local.replace(hour=end, minute=0, second=0, microsecond=0)
        return round((morning + timedelta(days=morning < local)).timestamp() * SECOND)

    def quiet_from(self, wall: int) -> int:
        """The latest start of the quiet hours, up to `wall`."""
        if self.quiet_hours is None:
            return wall
        local = datetime.fromtimestamp(wall / SECOND, ZoneInfo(self.timezone))
        evening = local.replace(hour=self.quiet_hours[0], minute=0, second=0, microsecond=0)
        return round((evening - timedelta(days=evening > local)).timestamp() * SECOND)


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    locale: str = "en"
    """The language of their Discord app, as far as we have it."""
    preferences: Preferences = Preferences()

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale


NOBODY = Person(0, "")
"""Stands wherever somebody stood who has had their data erased."""


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """Where matches may be played; anywhere if empty."""
    threads: bool = False
    language: str | None = None
    pace: Pace = Pace.DAILY
