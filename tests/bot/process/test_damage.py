"""A second bot, a zeroed page and a hung painter, against the real process."""

import asyncio
import os
import signal

import aiohttp

from bot.bench.process import free_port, until
from bot.cli.run import LARGE_BYTES
from bot.storage.backups import back_up
from tests.bot.process.command import parlour
from tests.bot.process.rig import PATIENCE
from tests.bot.storage.damage import execute, zero_a_page


async def test_a_second_bot_refuses_to_start_and_a_hung_painter_is_replaced(rig, bot):
    code, _, err = await parlour(rig, "run")
    assert (code, err.count("\n")) == (2, 1), err
    assert "Another Parlour" in err

    staged = rig.table("yams", "live")
    assert (await rig.move_in(staged)).press.shown.files
    (painter,) = bot.worker_ids
    os.kill(painter, signal.SIGSTOP)
    in_words = (await rig.move_in(staged)).press.shown
    assert not in_words.files
    assert (await rig.move_in(staged)).press.shown.files

    (successor,) = bot.worker_ids
    assert successor != painter
    os.kill(successor, signal.SIGSTOP)
    assert await asyncio.wait_for(bot.stop(signal.SIGTERM), PATIENCE) == 0


async def test_a_zeroed_page_shows_at_the_start_in_a_backup_and_in_the_health(rig):
    file, backup, port = rig.database.file, rig.folder / "backup.db", free_port()
    await rig.database.close()
    await back_up(rig.url, backup)
    good = backup.read_bytes()
    zero_a_page(file)
    for code, _, err in await asyncio.gather(parlour(rig, "run"), parlour(rig, "backup", str(backup))):
        assert (code, err.count("\n")) == (2, 1), err
        assert "is damaged" in err
    assert backup.read_bytes() == good

    # A large file is checked after the start.
    execute(file, f"CREATE TABLE filler AS SELECT zeroblob({LARGE_BYTES}) AS nothing_much")
    async with rig.bot(PARLOUR_METRICS_PORT=str(port)) as bot:
        await until(lambda: "is damaged" in bot.log, PATIENCE)
        async with asyncio.timeout(PATIENCE):
            while (health := await health_at(port))[1]["database"]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert health[0] == 503


async def health_at(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, await response.json()
