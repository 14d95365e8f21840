from datetime import datetime

import pytest

from bot.matches.people import Preferences


def ms(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize(
    ("hours", "now", "awake"),
    [
        ((22, 8), "2026-01-10T21:59+02:00", "2026-01-10T21:59+02:00"),
        ((22, 8), "2026-01-10T22:00+02:00", "2026-01-11T08:00+02:00"),
        ((22, 8), "2026-01-11T07:59+02:00", "2026-01-11T08:00+02:00"),
        ((22, 8), "2026-01-11T08:00+02:00", "2026-01-11T08:00+02:00"),
        ((8, 17), "2026-01-11T12:00+02:00", "2026-01-11T17:00+02:00"),
        ((22, 8), "2026-03-28T23:00+02:00", "2026-03-29T08:00+03:00"),
    ],
)
def test_quiet_hours_go_by_the_persons_own_clock(hours, now, awake):
    assert Preferences(quiet_hours=hours, timezone="Europe/Bucharest").awake_from(ms(now)) == ms(awake)
