"""Reads a moment to come, such as `18:00`, `2026-03-14 18:00` or `3d`."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta

from games.core.types import Refusal

MOST_DAYS_AHEAD = 90
SPAN = re.compile(r"(?:in |în |peste )?(\d{1,4}) ?(m|min|minutes?|minut|h|hours?|or[aăe]|d|days?|zi|zile)")
UNITS = {"m": "minutes", "h": "hours", "o": "hours", "d": "days", "z": "days"}


def moment(text: str, now: datetime) -> datetime:
    """In the time zone of `now`. A time of day alone is the next that the clock shows."""
    typed, found = text.strip().lower(), now
    with suppress(ValueError):
        if span := SPAN.fullmatch(typed):
            found = now + timedelta(**{UNITS[span[2][0]]: int(span[1])})
        elif re.fullmatch(r"\d?\d:\d\d", typed):
            found = datetime.combine(now, time.fromisoformat(typed.zfill(5)), now.tzinfo)
            found += timedelta(days=found <= now)
        else:
            found = datetime.strptime(typed, "%Y-%m-%d %H:%M").replace(tzinfo=now.tzinfo)
    if not now < found <= now + timedelta(days=MOST_DAYS_AHEAD):
        raise Refusal("moment", moment=text, days=MOST_DAYS_AHEAD)
    return found
