"""A real `parlour run`, which can reach nothing but a stand-in."""

import asyncio
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL
from typing import Self

import aiohttp

from bot.bench.memory import children, megabytes
from bot.bench.standin.server import HOST, StandIn
from bot.errors import SetupError

PARLOUR = (sys.executable, "-m", "bot.cli")


def environment(discord: StandIn, database_url: str, **settings: str) -> dict[str, str]:
    """None of the host's own settings get through."""
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith("PARLOUR_")}
    return {
        **kept,
        "DISCORD_TOKEN": discord.token,
        "PARLOUR_API_URL": discord.api_url,
        "PARLOUR_GATEWAY_URL": discord.gateway_url,
        "PARLOUR_CALLS_A_SECOND": str(discord.calls_a_second),
        "PARLOUR_DATABASE_URL": database_url,
        "PARLOUR_BACKUP_DAYS": "0",
        **settings,
    }


async def until(condition: Callable[[], object], seconds: float = 60) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class BotProcess:
    """`folder` is its working directory, which keeps it from the host's `.env`, and takes its log."""

    command: tuple[str, ...] = (*PARLOUR, "run")
    seconds_to_start = 60

    def __init__(self, discord: StandIn, database_url: str, folder: Path, **settings: str) -> None:
        self._gateway, self._folder = discord.gateway, folder
        self._environment = environment(discord, database_url, **settings)
        self._shard = int(settings.get("PARLOUR_SHARD_IDS", "0").split(",")[0])
        self._log = folder / f"bot-{self._shard}.log"
        self._log.touch()
        self.startup_seconds = 0.0

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.stop(signal.SIGKILL)

    async def launch(self) -> None:
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, cwd=self._folder, stdin=DEVNULL, env=self._environment, stdout=log, stderr=log
            )

    async def start(self) -> None:
        """Launch it, and wait until Discord can send it presses."""
        began, sessions = time.perf_counter(), self._gateway.sessions
        before = sessions.get(self._shard)
        await self.launch()
        try:
            await until(
                lambda: sessions.get(self._shard) is not before or self.process.returncode is not None,
                self.seconds_to_start,
            )
        except BaseException:
            await self.stop(signal.SIGKILL)
            raise
        if self.process.returncode is not None:
            raise SetupError(f"The bot did not start: {self.log.strip().rpartition(chr(10))[2]}")
        self.startup_seconds = time.perf_counter() - began

    async def stop(self, how: signal.Signals) -> int:
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def worker_ids(self) -> list[int]:
        """Of the processes that it has started."""
        return children(self.process.pid)

    async def metric(self, name: str) -> float:
        """A figure from `/metrics`. It needs the setting PARLOUR_METRICS_PORT."""
        url = f"http://{HOST}:{self._environment['PARLOUR_METRICS_PORT']}/metrics"
        async with aiohttp.request("GET", url) as response:
            return float((await response.text()).split(f"\n{name} ")[1].split()[0])


def peak_megabytes(process_id: int) -> float:
    return megabytes(process_id, "status", "VmHWM")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def cpu_seconds(process_id: int) -> float:
    user, system = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
