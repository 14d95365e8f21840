"""The heavy work that `bench load --hostile` puts beside the usual moves."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from typing import Any

from sqlalchemy import func, select, update

from bot.bench.crowd import Crowd
from bot.bench.marathon import LONG_PLIES, abandoned
from bot.bench.process import until
from bot.bench.seeding import FIRST_PERSON, POSITIONS_A_GAME, Staged, position, press_on_panel, stage, started
from bot.bench.standin.interactions import Press
from bot.bench.standin.server import StandIn
from bot.errors import SetupError
from bot.matches import turns
from bot.matches.model import Match
from bot.matches.people import TURN_TIME, Pace
from bot.matches.time import HOUR, SECOND, Clock, Instant
from bot.screens import ids
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from games.cards.ratscrew_live import READY
from games.opponents.base import Level
from games.registry import BOX

HARD_TABLES, VIEWERS, DEADLINES = 30, 6, 2000
HINT_TABLES, HINTS_A_SECOND = 40, 4
"""One person asks about each of so many positions in turn, so few answers are already known."""
ASKER_ID = FIRST_PERSON - 1
SECONDS_A_STEP = 1.0
SECONDS_TO_THINK = 5.0
"""How long a person at a computer's table takes over each move."""
PATIENCE_SECONDS = 600


class Burdens:
    """Computers, hints, replays and deadlines, and the live table that none of them may hold up."""

    def __init__(self, discord: StandIn, database: Database) -> None:
        self._discord, self._database, self._store = discord, database, MatchStore(database)
        self._crowd, self._rng = Crowd(discord, self._store, ()), Random(0)
        self.staged: list[Staged] = []
        self._replies: dict[Level, list[float]] = {Level.HARD: [], Level.NORMAL: []}
        self._hints: list[Press] = []
        self._steps: list[Press] = []
        self._stalls: list[float] = []
        self._deadlines_seconds = 0.0

    async def seed(self) -> None:
        now = Clock().now()
        levels = [Level.NORMAL, *[Level.HARD] * HARD_TABLES]
        self._opponents = await self._stage([_against(level, n, now) for n, level in enumerate(levels)])
        hinted = [position("chess", Pace.DAILY, number, now) for number in range(HINT_TABLES)]
        self._hinted = await self._stage(hinted, mover_id=ASKER_ID)
        self._replayed = await self._stage([abandoned(LONG_PLIES, now)] * VIEWERS)
        (self._ratscrew,) = await self._stage([_ratscrew(now)])

        long_ago = Instant(now.wall - TURN_TIME[Pace.DAILY] - HOUR)
        overdue = cycle(position(id, Pace.DAILY, n, long_ago) for n in range(POSITIONS_A_GAME) for id in BOX)
        staged = await self._stage([next(overdue) for _ in range(DEADLINES)])
        self._overdue = tables.matches.c.id.between(staged[0].id, staged[-1].id)
        await self._set_overdue(due_at=None, show_at=None)

    async def _stage(self, matches: Sequence[Match], mover_id: int | None = None) -> list[Staged]:
        staged = await stage(self._database, self._discord, matches, mover_id)
        self.staged += staged
        return staged

    async def _set_overdue(self, **times: int | None) -> None:
        async with self._database.writing() as connection:
            await connection.execute(update(tables.matches).where(self._overdue).values(times))

    @asynccontextmanager
    async def applied(self) -> AsyncIterator[None]:
        """Everything at once, until the block has ended and every deadline has been dealt with."""
        async with asyncio.TaskGroup() as group:
            endless = [
                group.create_task(work)
                for work in (
                    self._watch_ratscrew(),
                    self._ask_for_hints(),
                    *map(self._play_computer, self._opponents),
                    *map(self._view_replay, self._replayed),
                )
            ]
            deadlines = group.create_task(self._let_deadlines_fall())
            yield
            await deadlines
            for task in endless:
                task.cancel()

    def figures(self) -> dict[str, Any]:
        hard, normal = self._replies.values()
        return {
            "live_stall_seconds": round(max(self._stalls), 2),
            "hard_replies": len(hard),
            "normal_reply_seconds": round(max(normal), 2) if normal else None,
            "hints": sum(press.shown is not None for press in self._hints),
            "replay_steps": sum(press.shown is not None for press in self._steps),
            "deadlines_seconds": round(self._deadlines_seconds, 1),
        }

    async def _match(self, staged: Staged) -> Match:
        return (await self._store.load(staged.id)).match

    async def _let_deadlines_fall(self) -> None:
        """The scheduler finds them when it next wakes, as it does for each card of Ratscrew."""
        began, rows = time.perf_counter(), tables.matches.c
        await self._set_overdue(due_at=Clock().now().wall - HOUR)
        soon = Clock().now().wall + HOUR
        owed = select(func.count()).where(self._overdue, (rows.due_at < soon) | (rows.show_at < soon))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self._database.read(lambda each: each.scalar(owed)):  # noqa: ASYNC110
                await asyncio.sleep(1)
        self._deadlines_seconds = time.perf_counter() - began

    async def _play_computer(self, staged: Staged) -> None:
        await asyncio.sleep(self._rng.uniform(0, SECONDS_TO_THINK))
        while (match := await self._match(staged)).is_open:
            if move := await self._crowd.move_in(staged, match):
                while (match := await self._match(staged)).is_open and move.use.seat not in match.awaited:  # noqa: ASYNC110
                    await asyncio.sleep(0.25)
                if match.log_length > move.before.log_length + 1:
                    level = match.players[1 - move.use.seat].level
                    self._replies[level].append(time.perf_counter() - move.press.at)
            await asyncio.sleep(SECONDS_TO_THINK)

    async def _ask_for_hints(self) -> None:
        for staged in cycle(self._hinted):
            self._hints.append(await press_on_panel(self._discord, staged, ASKER_ID, ids.Hint(staged.id)))
            await asyncio.sleep(1 / HINTS_A_SECOND)

    async def _view_replay(self, staged: Staged) -> None:
        viewer_id = (await self._match(staged)).host_id
        while True:
            control = ids.Replay(staged.id, self._rng.randint(1, LONG_PLIES), "next")
            self._steps.append(await press_on_panel(self._discord, staged, viewer_id, control))
            await asyncio.sleep(SECONDS_A_STEP)

    async def _watch_ratscrew(self) -> None:
        """Note by how much each showing of the table outlasts the time that the rules give it."""

        def shown() -> object:
            return self._discord.channels.history(self._ratscrew.channel_ids[0])[-1]

        while True:
            table, since, match = shown(), time.perf_counter(), await self._match(self._ratscrew)
            if (tick_at := match.game.next_tick(match.state)) is None or not match.actors:
                raise SetupError("The table of Ratscrew stopped before the benchmark did.")
            try:
                await until(lambda: shown() is not table, PATIENCE_SECONDS)  # noqa: B023
            finally:
                given = (tick_at - match.state.slapping.shown_at) / SECOND
                self._stalls.append(max(0, time.perf_counter() - since - given))


def _against(level: Level, number: int, now: Instant) -> Match:
    """A game of chess in which a person is to move against a computer."""
    match = position("chess", Pace.DAILY, number, now)
    computer = match.players[1 - match.awaited[0]]
    computer.person, computer.level = None, level
    return match


def _ratscrew(now: Instant) -> Match:
    match = started("ratscrew", Pace.LIVE, 0, now)
    for seat, player in enumerate(match.players):
        turns.press(match, match.people[seat], None, READY, now.wall, now)
        # Or the table would stop for want of a press.
        player.seen_at = now.running + HOUR
    return match
