"""What a step of a replay and a take-back cost the real bot, in a short match and in a very long one."""

import asyncio
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bot.bench.load import delivered
from bot.bench.marathon import LONG_PLIES, abandoned, marathon
from bot.bench.process import BotProcess, cpu_seconds
from bot.bench.seeding import Staged, press_on_panel, server_ids, stage
from bot.bench.standin.server import StandIn
from bot.errors import SetupError
from bot.matches.model import Motion
from bot.matches.time import Clock
from bot.screens import ids
from bot.screens.custom_id import CustomId
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate

SHORT_PLIES = 20
REPLAYS, TAKE_BACKS = 3, 30
PATIENCE_SECONDS = 120


async def measure(folder: Path) -> dict[str, Any]:
    database = Database(url := f"sqlite:///{folder / 'bench.db'}")
    try:
        await migrate(database)
        async with StandIn(server_ids(1), calls_a_second=1200) as discord:
            # The first round starts the workers and draws the sprites.
            rounds = [
                await _staged(database, discord, plies) for plies in (SHORT_PLIES, SHORT_PLIES, LONG_PLIES)
            ]
            async with BotProcess(discord, url, folder) as bot:
                _, short, long = [await _Run(discord, database, bot).costs(each) for each in rounds]
                await bot.stop(signal.SIGTERM)
    finally:
        await database.close()
    return {
        f"{name}_ratio": round(long[f"{name}_ms"] / short[f"{name}_ms"], 2) for name in ("step", "take_back")
    } | {
        f"{name}_at_{plies}": ms
        for plies, costs in ((SHORT_PLIES, short), (LONG_PLIES, long))
        for name, ms in costs.items()
    }


class _Round(NamedTuple):
    plies: int
    over: Sequence[Staged]
    going: Sequence[Staged]


async def _staged(database: Database, discord: StandIn, plies: int) -> _Round:
    now = Clock().now()
    alone = marathon(plies, now)
    # A computer agrees to a take-back at once.
    alone.players[1].person = None
    over = await stage(database, discord, [abandoned(plies, now)] * REPLAYS)
    return _Round(plies, over, await stage(database, discord, [alone] * TAKE_BACKS))


class _Run:
    def __init__(self, discord: StandIn, database: Database, bot: BotProcess) -> None:
        self._discord, self._database, self._bot = discord, database, bot
        self._store = MatchStore(database)

    async def costs(self, matches: _Round) -> dict[str, float]:
        plies, over, going = matches
        await delivered(self._database)
        last_plies = range(plies - SHORT_PLIES, plies)
        costs = {
            "first_step_ms": await self._cpu_ms([(each, ids.Replay(each.id, plies, "end")) for each in over]),
            "step_ms": await self._cpu_ms(
                [(each, ids.Replay(each.id, at, "next")) for each in over for at in last_plies]
            ),
            "take_back_ms": await self._cpu_ms(
                [(each, ids.Propose(each.id, Motion.TAKE_BACK)) for each in going]
            ),
        }
        for staged in going:
            if (await self._store.load(staged.id)).match.log_length >= plies:
                raise SetupError("The bot refused a take-back, so there is nothing to compare.")
        return costs

    async def _cpu_ms(self, presses: Sequence[tuple[Staged, CustomId]]) -> float:
        """The mean for one press, in the bot and its workers together."""
        before = self._cpu_seconds()
        for staged, control in presses:
            person_id = (await self._store.load(staged.id)).match.people[0].id
            press = await press_on_panel(self._discord, staged, person_id, control)
            try:
                await asyncio.wait_for(press.done.wait(), PATIENCE_SECONDS)
            except TimeoutError as error:
                raise SetupError("The bot did not answer a press in time. Is the machine busy?") from error
        await delivered(self._database)
        return round(1000 * (self._cpu_seconds() - before) / len(presses), 1)

    def _cpu_seconds(self) -> float:
        return sum(map(cpu_seconds, (self._bot.process.pid, *self._bot.worker_ids)))
