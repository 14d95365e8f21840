from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from tests.bot.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")


def set_wall_clock(club, seconds):
    clock = club.services.clock
    read = clock.read
    clock.read = lambda: read() + timedelta(seconds=seconds)


def break_database(club, monkeypatch):
    async def refuse(*arguments, **options):
        raise OperationalError(None, None, ConnectionRefusedError())

    for way in ("read", "write"):
        monkeypatch.setattr(club.services.database, way, refuse)


async def has_run_out(club):
    return any(player.overdue for player in (await club.match()).players)


async def test_a_laptop_that_sleeps_for_two_days_costs_a_rated_player_nothing(club):
    await club.start("chess", club.ana, club.ben)
    await club.wait(10 * HOUR)
    set_wall_clock(club, 2 * DAY)
    for event in ("disconnect", "resumed"):
        with club.env._bot_scope():
            club.env.bot.dispatch(event)
        await club.env.settle()
    await club.wait(14 * HOUR - 60)
    assert not await has_run_out(club)
    await club.wait(120)
    assert await has_run_out(club)


async def test_a_live_player_who_presses_through_an_outage_keeps_their_time(club, monkeypatch):
    await club.start("morris", club.ana, club.ben, pace="live")
    (mover,) = await club.awaited()
    with monkeypatch.context() as patch:
        break_database(club, patch)
        for _ in range(6):
            assert "did not count" in (await club.press_any(mover, club.table)).text
            await club.wait(25)
        assert await mover.autocomplete(club.channel, "board", "match", "") == []
    await club.wait(119)
    assert not await has_run_out(club)
    await club.wait(7)
    assert await has_run_out(club)
