"""What a host does on the first day, on whichever platform `HOST_PYTHON` stands for."""

import signal

import aiohttp
import pytest

from bot.bench.process import environment, free_port
from bot.bench.standin.payloads import APPLICATION
from tests.bot.process.faults import FaultyStandIn
from tests.bot.process.hosts import HostedBot, parlour
from tests.bot.process.users import eventually

URL = "sqlite:///data/parlour.db"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Ana's games, 100% șah").mkdir()
    return folder


async def test_a_first_day_from_the_token_to_a_restored_backup(folder):
    async with FaultyStandIn([]) as discord:
        # A Windows console that is redirected has no sign for "ș".
        settings = environment(discord, URL, DISCORD_TOKEN="", PYTHONIOENCODING="cp1252")

        async def run(*arguments, code=0, typed=""):
            result = await parlour(folder, settings, *arguments, typed=typed)
            assert result[0] == code, result
            return result[1] + result[2]

        said = await run("setup", typed=f"{discord.token}\n")
        assert f"client_id={APPLICATION}" in said
        assert discord.token not in said

        health = {"PARLOUR_METRICS_HOST": "127.0.0.2", "PARLOUR_METRICS_PORT": str(port := free_port())}
        async with HostedBot(
            discord, URL, folder, DISCORD_TOKEN="", PARLOUR_BACKUP_DAYS="1", **health
        ) as bot:
            await eventually(lambda: f"client_id={APPLICATION}" in bot.log, "The invite link")
            await eventually(lambda: list(folder.glob("data/parlour.db.daily-????-??-??")), "A daily backup")
            async with aiohttp.request("GET", f"http://127.0.0.2:{port}/health") as answer:
                assert answer.status == 200
            for _ in range(2):
                assert "Saved" in await run("backup", "backups/marți.db")
            assert "Another Parlour is running" in await run(code=2)
            assert await bot.stop(signal.SIGINT) == 0
        assert "Traceback" not in bot.log
        assert "ERROR" not in bot.log

        (folder / "data/parlour.db").write_bytes(b"scrambled" * 500)
        assert "Restored" in await run("restore", "backups/marți.db", "--force")
        assert [each.name for each in (folder / "backups").iterdir()] == ["marți.db"]
    assert not discord.complaints
