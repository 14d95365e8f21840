"""Time zones as they are stored: a name of the tz database, or an offset such as `UTC+05:30`."""

from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

WHOLE_HOURS = "Etc/GMT"


def zone_ahead_by(minutes: int) -> str:
    """The stored form of a fixed offset from UTC."""
    if minutes % 60:
        return str(timezone(timedelta(minutes=minutes)))
    # The tz database counts westwards in these names.
    return f"{WHOLE_HOURS}{-minutes // 60:+}" if minutes else "UTC"


def zone_of(stored: str) -> tzinfo:
    if stored.startswith(("UTC+", "UTC-")):
        return timezone(datetime.strptime(stored, "UTC%z").utcoffset() or timedelta())
    return ZoneInfo(stored)


def zone_name(stored: str) -> str:
    """A stored zone as people write it: `Etc/GMT-2` is `UTC+2`."""
    hours = stored.removeprefix(WHOLE_HOURS)
    return f"UTC{-int(hours):+}" if hours != stored and hours else stored
