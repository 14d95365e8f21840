"""Reads a moment to come, such as `18:00`, `2026-03-14 18:00` or `3d`."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from games.core.types import Refusal

MOST_DAYS_AHEAD = 90
SPAN = re.compile(r"(?:in |în |peste )?(\d{1,4}) ?(m|min|minutes?|minut|h|hours?|or[aăe]|d|days?|zi|zile)")
UNITS = {"m": "minutes", "h": "hours", "o": "hours", "d": "days", "z": "days"}


def moment(text: str, now: datetime) -> datetime:
    """In the time zone of `now`. A time of day alone is the next that the clock shows."""
    readings: list[datetime] = []
    with suppress(ValueError):
        readings = _readings(text.strip().lower(), now)
    # Python compares the times of one zone by the clock's face, which repeats an hour in autumn.
    latest = now + timedelta(days=MOST_DAYS_AHEAD)
    for found in readings:
        if now.timestamp() < found.timestamp() <= latest.timestamp():
            return found
    raise Refusal("moment", moment=text, days=MOST_DAYS_AHEAD)


def _readings(typed: str, now: datetime) -> list[datetime]:
    """What it could mean, the likeliest first. Hours are hours that pass, and days keep the time of day."""
    if span := SPAN.fullmatch(typed):
        unit = UNITS[span[2][0]]
        start = now if unit == "days" else now.astimezone(UTC)
        return [(start + timedelta(**{unit: int(span[1])})).astimezone(now.tzinfo)]
    if re.fullmatch(r"\d?\d:\d\d", typed):
        today = datetime.combine(now, time.fromisoformat(typed.zfill(5)), now.tzinfo)
        return [today, today.replace(fold=1), today + timedelta(days=1)]
    dated = datetime.strptime(typed, "%Y-%m-%d %H:%M").replace(tzinfo=now.tzinfo)
    return [dated, dated.replace(fold=1)]
