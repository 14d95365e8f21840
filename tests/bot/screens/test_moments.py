from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.screens.reading.moments import moment

# Romania's clocks change at 01:00 UTC: from 03:00 to 04:00 in spring, and from 04:00 to 03:00 in autumn.
SPRING, AUTUMN = "2026-03-29", "2026-10-25"


@pytest.mark.parametrize(
    ("day", "utc", "typed", "minutes"),
    [
        (SPRING, "00:30", "2h", 120),
        (SPRING, "00:45", "30m", 30),
        (SPRING, "00:30", "5:00", 90),
        (SPRING, "00:30", "1d", 23 * 60),
        (AUTUMN, "00:30", "2h", 120),
        (AUTUMN, "00:45", "30m", 30),
        (AUTUMN, "01:10", "30m", 30),
        (AUTUMN, "00:10", "3:30", 20),
        (AUTUMN, "00:45", "3:30", 45),
        (AUTUMN, "01:10", "3:30", 20),
        (AUTUMN, "01:10", "2026-10-25 03:30", 20),
        (AUTUMN, "01:45", "3:30", 23 * 60 + 45),
    ],
)
def test_a_moment_is_read_rightly_across_a_change_of_summer_time(day, utc, typed, minutes):
    now = datetime.fromisoformat(f"{day}T{utc}").replace(tzinfo=UTC).astimezone(ZoneInfo("Europe/Bucharest"))
    assert moment(typed, now).timestamp() - now.timestamp() == 60 * minutes
