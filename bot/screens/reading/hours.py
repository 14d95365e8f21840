"""Reads a span of the day, such as `10pm-7am` or `de la 22 la 7`."""

import re

from bot.screens.reading.spelling import plain
from games.core.types import Refusal

NONE = re.compile(
    r"off|no|none|never|disabled?|0|-|nu|oprit[ea]?|fara|deloc|niciuna|niciodata|dezactivat[ea]?"
)
# Each phrase and its shortest form, in the order in which they are replaced.
PHRASES = {
    r"midnight|miezul noptii": "0:00",
    r"noon|midday|amiaza|pranz": "12pm",
    r"a\.? ?m\b\.?|in the morning|dimineata|(?<=\d)a\b": "am",
    r"p\.? ?m\b\.?|in the (evening|afternoon)|seara|dupa[- ]masa|(?<=\d)p\b": "pm",
    r"at night|noaptea": "night",
    r"^(from|between|de la|intre)|orele|ora|o['’]?clock": "",
    r"pana la|pana|until|till?|through|to|and|la|si|->|→|\.\.+|[~/,]": "-",
}
TIME = r"(\d{1,2}?)(?:[:.h]?([0-5]\d))?? ?h? ?(am|pm|night)?"
SPAN = re.compile(rf"{TIME} ?[- ] ?{TIME}", re.ASCII)


def quiet_hours(text: str) -> tuple[float, float] | None:
    """The hours of the day at which quiet starts and ends, whole ones as `int`; `None` for none."""
    span = plain(text)
    if NONE.fullmatch(span):
        return None
    span = re.sub(r"dupa[- ]amiaza", "pm", span)
    for phrase, short in PHRASES.items():
        span = re.sub(phrase, short, span)
    parts = SPAN.fullmatch(" ".join(span.split()))
    if parts:
        start, end = _minutes(*parts.group(1, 2, 3)), _minutes(*parts.group(4, 5, 6))
        if start is not None and end is not None:
            if parts[6] and not parts[3] and 60 <= start < 13 * 60 and not parts[1].startswith("0"):
                # `10-7am` starts at the last ten o'clock before its end.
                start = (end - ((end - start) % 720 or 720)) % 1440
            if start != end:
                return _hours(start), _hours(end)
    raise Refusal("quiet-hours", hours=text)


def _minutes(hours: str, minutes: str | None, half: str | None) -> int | None:
    """Minutes since midnight, if the time exists."""
    hour = int(hours)
    if hour * 60 + int(minutes or 0) > 1440 or (half == "am" and hour > 12):
        return None
    if half and hour <= 12:
        late = half == "pm" or (half == "night" and 6 <= hour < 12)
        hour = hour % 12 + 12 * late
    return hour % 24 * 60 + int(minutes or 0)


def _hours(minutes: int) -> float:
    return minutes / 60 if minutes % 60 else minutes // 60
