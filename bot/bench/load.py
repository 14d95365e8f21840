"""The whole bot under load: from a press on the gateway to the answer with its picture."""

import asyncio
import gc
import math
import signal
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import inspect, select

from bot.bench.bare import bare_transactions
from bot.bench.crowd import Crowd, Move
from bot.bench.hostile import Burdens
from bot.bench.memory import peak_pss
from bot.bench.process import BotProcess, cpu_seconds, free_port, peak_megabytes
from bot.bench.seeding import Staged, seed, server_ids
from bot.bench.standin.server import StandIn
from bot.errors import SetupError
from bot.matches.outbox import Outbox
from bot.matches.time import Clock
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.work import LEASE

SERVERS = 200
LIVE_TABLES, DAILY_TABLES = 400, 2400
PEOPLE_AT_ONCE = 12
COUNTED = ("statements", "commits", "disk_waits")


class Plan(NamedTuple):
    matches: int
    rate: int
    seconds: float
    calls_a_second: int
    postgres_url: str | None = None
    hostile: bool = False
    most_matches: int = 1


async def measure(folder: Path, plan: Plan, tell: Callable[[str], object]) -> dict[str, Any]:
    matches, rate, seconds, calls_a_second, postgres_url, hostile, most_matches = plan
    url = postgres_url or f"sqlite:///{folder / 'bench.db'}"
    if postgres_url and not postgres_url.startswith("postgres"):
        raise SetupError("--postgres takes a URL such as postgresql://user:password@host/empty.")
    database = Database(url)
    # As Ctrl+C does, so that the bot is not left running.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, signal.raise_signal, signal.SIGINT)
    try:
        if postgres_url:
            await _require_empty_postgres(database)
        async with StandIn(server_ids(SERVERS), calls_a_second=calls_a_second) as discord:
            tell(f"Opening {matches:,} matches")
            live = min(LIVE_TABLES, matches // 2)
            daily = min(DAILY_TABLES, matches - live)
            staged = await seed(
                database, discord, matches=matches, live=live, daily=daily, most_matches=most_matches
            )
            if burdens := Burdens(discord, database) if hostile else None:
                await burdens.seed()
            # A collection in this process would be timed as the bot's slowness.
            gc.disable()
            async with BotProcess(discord, url, folder, PARLOUR_METRICS_PORT=str(free_port())) as bot:
                with peak_pss(bot.process.pid) as peak:
                    figures = await _Run(discord, database, bot, staged, burdens).figures(rate, seconds, tell)
                figures["total_pss_mb"] = round(peak(), 1)
                if burdens:
                    figures["weakened_moves"] = round(await bot.metric("parlour_weakened_moves_total"))
                    figures |= burdens.figures()
                await bot.stop(signal.SIGTERM)
        bare = await bare_transactions(database)
    finally:
        gc.enable()
        await database.close()
    if discord.complaints:
        raise SetupError(f"Discord would have refused a call: {discord.complaints[0]}")
    return figures | {"matches": matches, "bare_transactions_per_second": round(bare)}


async def _require_empty_postgres(database: Database) -> None:
    """The benchmark's matches must never get among real ones."""
    try:
        names = await database.read(lambda each: inspect(each).get_table_names())
    except Exception as error:
        raise SetupError(f"Cannot open the database of --postgres ({type(error).__name__}).") from error
    if names:
        raise SetupError("The database of --postgres has tables. Give the benchmark an empty one.")


async def delivered(database: Database, seconds: float = 300) -> None:
    """Wait until no delivery is due, under way, or to be tried again."""
    rows = tables.matches.c
    async with asyncio.timeout(seconds):
        while True:
            now = Clock().now().wall - select(tables.installation.c.downtime).scalar_subquery()
            soon = select(rows.show_at <= now, rows.claim, rows.posts).where(
                rows.is_live.in_([True, False]), rows.show_at <= now + 4 * LEASE
            )
            async with database.reading() as connection:
                owed = await connection.execute(soon)
            if not any(
                due or claim or msgspec.json.decode(posts, type=Outbox).failures for due, claim, posts in owed
            ):
                return
            await asyncio.sleep(0.1)


class _Run:
    def __init__(
        self,
        discord: StandIn,
        database: Database,
        bot: BotProcess,
        staged: Sequence[Staged],
        burdens: Burdens | None,
    ) -> None:
        self._burdens = burdens
        self._discord, self._database, self._bot = discord, database, bot
        self._crowd = Crowd(discord, MatchStore(database), staged)

    async def figures(self, rate: int, seconds: float, tell: Callable[[str], object]) -> dict[str, Any]:
        crowd, bot, discord = self._crowd, self._bot, self._discord
        tell("Warming up")
        # Each sprite is drawn when it is first needed, which a bot that has run for a minute has behind it.
        too_long = _after(3 * seconds)
        await crowd.keep_playing(PEOPLE_AT_ONCE, lambda: len(crowd.moves) > rate * seconds or too_long())
        await self._settle()

        tell(f"Playing {rate} moves a second")
        before = {id: cpu_seconds(id) for id in (bot.process.pid, *bot.worker_ids)}
        counted_before = await self._counts()
        async with self._burdens.applied() if self._burdens else nullcontext():
            await crowd.play_at(rate, seconds)
        waits = sorted(press.seconds if press.shown else 3.0 for press in crowd.presses)
        steady, calls = await self._settle()
        cpu = [cpu_seconds(id) - before.get(id, 0) for id in (bot.process.pid, *bot.worker_ids)]
        counted = await self._counts() - counted_before

        tell("Playing as fast as the bot answers")
        began, own_cpu = time.perf_counter(), time.process_time()
        await crowd.keep_playing(PEOPLE_AT_ONCE, _after(seconds))
        flat_out, _ = await self._settle()
        took, own_cpu = time.perf_counter() - began, time.process_time() - own_cpu

        made = [move for move in steady if move.is_shown]
        if not made:
            raise SetupError("No move was made. Give the run more --seconds or --matches.")
        return {
            "moves_per_second": round(sum(move.is_shown for move in flat_out) / took, 1),
            "answer_p99_ms": round(1000 * waits[math.ceil(0.99 * len(waits)) - 1], 1),
            "calls_per_move": round(calls.total() / len(made), 2),
            **{f"{name}_per_move": round(counted[name] / len(made), 2) for name in COUNTED},
            "rss_mb": round(peak_megabytes(bot.process.pid), 1),
            "workers_rss_mb": round(sum(map(peak_megabytes, bot.worker_ids)), 1),
            "answer_p50_ms": round(1000 * waits[len(waits) // 2], 1),
            "cpu_ms_per_move": round(1000 * cpu[0] / len(made), 1),
            "workers_cpu_ms_per_move": round(1000 * sum(cpu[1:]) / len(made), 1),
            "bench_cores": round(own_cpu / took, 2),
            "startup_seconds": round(bot.startup_seconds, 2),
            "steady_moves": len(made),
            "failed_moves": sum(not move.is_shown for move in (*steady, *flat_out)),
            "rate_limited": discord.statuses[429],
            "calls_by_game": _calls_by_game(made, calls),
        }

    async def _counts(self) -> Counter[str]:
        return Counter({name: round(await self._bot.metric(f"parlour_{name}_total")) for name in COUNTED})

    async def _settle(self) -> tuple[list[Move], Counter[int]]:
        """Wait for the deliveries, and take the moves and the calls since the last time."""
        await delivered(self._database)
        moves, calls = self._crowd.moves.copy(), self._discord.calls.copy()
        for staged in self._burdens.staged if self._burdens else ():
            for channel_id in staged.channel_ids:
                del calls[channel_id]
        for record in (self._crowd.moves, self._crowd.presses, self._discord.calls):
            record.clear()
        return moves, calls


def _after(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def _calls_by_game(moves: Sequence[Move], calls: Counter[int]) -> dict[str, dict[str, float]]:
    counts = Counter((move.staged.game_id, move.staged.pace) for move in moves)
    spent: Counter[tuple[str, str]] = Counter()
    for staged in {move.staged.id: move.staged for move in moves}.values():
        spent[staged.game_id, staged.pace] += sum(calls[id] for id in staged.channel_ids)
    by_game: dict[str, dict[str, float]] = {}
    for (game_id, pace), count in sorted(counts.items()):
        by_game.setdefault(game_id, {})[pace] = round(spent[game_id, pace] / count, 2)
    return by_game
