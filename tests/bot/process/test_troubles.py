import asyncio
import os
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.bench.process import until
from bot.delivery.deliverer import MOST_FOR_PRESSES
from bot.delivery.sources import AT_ONCE
from tests.bot.process.rig import PATIENCE, rigged, text_of


async def check_that_a_press_does_not_count(rig, staged):
    move = await rig.move_in(staged)
    assert "did not count" in text_of(move.press.shown)
    assert (await rig.match(staged)).version == move.before.version


async def test_a_full_disk_or_a_locked_database_refuses_moves_until_it_is_over(rig, bot):
    staged, unlimited = rig.table("yams", "live"), resource.RLIM_INFINITY

    # No file may grow past the size of the write-ahead log, so the next commit cannot be written.
    size = (rig.folder / "parlour.db-wal").stat().st_size
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, unlimited))
    await check_that_a_press_does_not_count(rig, staged)
    assert "disk I/O error" in bot.log
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    with closing(sqlite3.connect(rig.database.file, timeout=PATIENCE)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await check_that_a_press_does_not_count(rig, staged)
    assert "database is locked" in bot.log

    assert (await rig.move_in(staged)).is_shown
    await rig.check_everything()


async def test_a_dropped_gateway_is_resumed_or_else_identified_anew(rig, bot):
    gateway, staged = rig.discord.gateway, rig.table("yams", "live")
    await gateway.drop()
    assert (await rig.move_in(staged)).is_shown
    await until(lambda: gateway.resumes == 1)
    assert gateway.identifies == 1

    await gateway.drop(resumable=False)
    assert (await rig.move_in(staged)).is_shown
    assert gateway.identifies == 2
    await rig.check_everything()


@pytest.mark.parametrize("status", [429, 503])
async def test_a_storm_holds_up_no_answer_and_every_table_catches_up(database_url, tmp_path, status):
    backlog = MOST_FOR_PRESSES + AT_ONCE["show_at"] + 4
    async with rigged(database_url, tmp_path, games=["ohhell"], tables=backlog) as rig, rig.bot() as bot:
        rig.discord.storm = status
        for staged in rig.staged:
            assert (await rig.move_in(staged)).is_shown
        await until(lambda: rig.discord.statuses[status] > 5)
        rig.discord.storm = None
        await rig.check_everything()
        assert "ERROR" not in bot.log


async def test_a_move_whose_answer_fails_is_shown_all_the_same(rig, bot):
    await rig.move_into_a_storm(rig.table("yams", "live"))
    rig.discord.storm = None
    await rig.check_everything()


async def test_sigterm_finishes_what_is_in_flight(rig, bot):
    playing = asyncio.create_task(rig.crowd.keep_playing(8, lambda: bot.process.returncode is not None))
    await until(lambda: len(rig.made) >= 5, PATIENCE)
    assert await asyncio.wait_for(bot.stop(signal.SIGTERM), PATIENCE) == 0
    await playing
    # With the bot gone, so nothing was left for its next start.
    await rig.check_everything()
    assert "Traceback" not in bot.log


async def test_a_painter_that_dies_is_replaced(rig, bot):
    await rig.play(1)
    workers = bot.worker_ids
    for id in workers:
        os.kill(id, signal.SIGKILL)
    await rig.play(8)
    assert set(bot.worker_ids) - set(workers)
    await rig.check_everything()
    assert "ERROR" not in bot.log
