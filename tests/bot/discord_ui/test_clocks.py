"""A duel's clock, from `/play` to the download."""

import re
from datetime import UTC, datetime

import pytest

from bot.matches.model import Cause
from bot.matches.people import Pace

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def whole_move(club):
    (mover,) = await club.awaited()
    while await club.awaited() == [mover]:
        await club.move()


def flag_time(club):
    """In seconds from when the simulated clock began."""
    (time,) = re.findall(r"<t:(\d+):R>", club.table.text)
    return int(time) - int(datetime(2026, 1, 1, tzinfo=UTC).timestamp())


async def test_the_table_shows_both_clocks_and_a_flag_ends_the_match(club):
    await club.start("chess", club.ana, club.ben, clock="3+2")
    assert (flag_time(club), "⏱️ 3:00" in club.table.text) == (180, True)
    await club.wait(20)
    await club.move()
    assert flag_time(club) == 180
    await whole_move(club)
    assert (flag_time(club), "⏱️ 2:42" in club.table.text) == (200, True)
    since = len(club.env.http_requests)
    await club.wait(150)
    assert not club.calls(since)
    await club.wait(33)
    match = await club.match()
    assert (match.cause, match.result.places) == (Cause.FLAG, (1, 2))
    assert "Out of time" in club.table.text
    await club.click(club.ana, club.table, "Rematch")
    assert "Clock 3+2" in club.table.text


async def test_a_restart_keeps_the_time_used(club):
    await club.start("chess", club.ana, club.ben, clock="3+2")
    await club.wait(60)
    await club.restart()
    await whole_move(club)
    assert (await club.match()).banks.left == [122_000, 180_000]


async def test_the_clock_is_chosen_or_typed_behind_options(club):
    await club.lobby("draughts", club.ana, club.ben)
    menu = f"option:{club.match_id}:pace"
    panel = await club.click(club.ana, club.table, "Options")
    panel = await club.choose(club.ana, panel, menu, "10+5")
    assert "Clock 10+5" in club.table.text
    for typed, said in (("soon", "is not a clock"), ("2d + 6h", "")):
        modal = await club.ana.select(
            panel.message, ["typed"], custom_id=panel.controls(menu)[0]["custom_id"]
        )
        answer = club._answer(await club.ana.submit_modal(modal, {"typed": typed}))
        assert said in answer.text
    assert "Clock 2d+6h" in club.table.text
    await club.choose(club.ana, answer, menu, "fast")
    match = await club.match()
    assert (match.pace, match.banks) == (Pace.FAST, None)


async def test_the_box_carries_a_clock_along_and_only_a_duel_takes_it(club):
    assert "is not a clock" in (await club.slash(club.ana, "play", game="chess", clock="blitz")).text
    assert "Only chess" in (await club.slash(club.ana, "play", game="ludo", clock="3+2")).text
    assert not club.public()
    box = await club.slash(club.ana, "play", clock="3d+12h")
    await club.choose(club.ana, box, "open", "morris")
    assert "Clock 3d+12h" in club.table.text
