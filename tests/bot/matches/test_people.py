from datetime import datetime

import pytest

from bot.matches.outbox import MessageRef, OtherPlace, Outbox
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


def test_the_dm_of_somebody_who_is_erased_is_forgotten():
    posts = Outbox(
        70, elsewhere=[OtherPlace(80, 0, "en", [2], MessageRef(80, 5)), OtherPlace(90, 9, "en", [3])]
    )
    posts.forget_all_but({1})
    assert [(each.channel_id, each.table, each.people) for each in posts.elsewhere] == [
        (0, None, []),
        (90, None, []),
    ]
