"""Runs due clocks and deliveries. It finds them in the database, so a restart needs no special case."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from bot.matches.alarm import Alarm, Bell
from bot.matches.posts import Sitting
from bot.matches.service import MatchService
from bot.matches.time import HOUR, SECOND
from bot.storage.installation import Installation

log = logging.getLogger(__name__)

CLOCKS_AT_ONCE = 8
DELIVERIES_AT_ONCE = 16
BEAT = 5 * SECOND
"""The shortest time between signs of life, and how often one of several processes looks for work."""
OUTAGE = 30 * SECOND


class Worker:
    def __init__(
        self,
        service: MatchService,
        installation: Installation,
        deliver: Callable[[Sitting], Awaitable[None]],
        bell: Bell,
        *,
        alone: bool,
    ) -> None:
        self._service, self._store, self._clock = service, service.store, service.clock
        self._installation = installation
        self._deliver = deliver
        self._alarm = Alarm(self._clock, bell)
        self.wake_by = self._alarm.wake_by
        self._alone = alone
        self._clocks: set[asyncio.Task[None]] = set()
        self._deliveries: set[asyncio.Task[None]] = set()
        self._beaten_at = 0
        self.online = False
        self._store.on_work = self.wake_by

    async def take_over(self) -> None:
        """At the start. One of several processes has to wait for a dead one's claims to run out."""
        await self.go_online()
        if self._alone:
            await self._store.break_claims(self._clock.now().running)

    async def go_online(self) -> None:
        """Take the time since any process last gave a sign of life off everybody's clock."""
        if not self.online:
            self.online, self._beaten_at = True, -1
            try:
                await self._beat(after_outage=True)
            finally:
                self.wake_by(0)

    async def go_offline(self) -> None:
        if self.online:
            self.online = False
            await self._beat()

    async def run(self) -> None:
        while True:
            if self.online:
                # Shielded, so that stopping never leaves work claimed and not started.
                await asyncio.shield(self._look_for_work())
            if await self._alarm.sleep() > OUTAGE:
                # The machine was asleep, which is an outage too.
                self._beaten_at = -1

    async def finish(self) -> None:
        """Wait for what is in flight."""
        await self.go_offline()
        await asyncio.gather(*self._clocks, *self._deliveries, return_exceptions=True)

    async def _look_for_work(self) -> None:
        try:
            if self._clock.now().wall >= self._beaten_at + BEAT:
                await self._beat(after_outage=self._beaten_at < 0)
            await self._start_what_is_due()
        except Exception:
            log.exception("The database did not answer; trying again shortly")
            self.wake_by(self._clock.now().running + BEAT)

    async def _start_what_is_due(self) -> None:
        due_at, show_at = await self._store.next_work()
        now = self._clock.now().running
        if due_at is not None and due_at <= now and (room := CLOCKS_AT_ONCE - len(self._clocks)):
            for match_id in await self._store.claim_due(now, room):
                self._start(self._clocks, self._run_clock(match_id))
        if show_at is not None and show_at <= now and (room := DELIVERIES_AT_ONCE - len(self._deliveries)):
            for sitting in await self._store.claim_unshown(now, room):
                self._start(self._deliveries, self._run_delivery(sitting))
        for at in (due_at, show_at):
            if at is not None:
                # Waking on the way bounds how much of a crash's downtime is only guessed.
                self.wake_by(min(at, now + max(2 * HOUR, (at - now) // 2)) if at > now else now + BEAT)
        if not self._alone:
            self.wake_by(now + BEAT)

    def _start(self, tasks: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            tasks.discard(task)
            self.wake_by(0)

        task = asyncio.create_task(work)
        tasks.add(task)
        task.add_done_callback(done)

    async def _run_clock(self, match_id: int) -> None:
        try:
            await self._service.run_clock(match_id)
        except SQLAlchemyError:
            log.exception("The clock of match %s could not be saved", match_id)
        except Exception:
            log.exception("The clock of match %s failed; trying again in an hour", match_id)
            with suppress(SQLAlchemyError):
                await self._store.put_clock_aside(match_id, self._clock.now().running)

    async def _run_delivery(self, sitting: Sitting) -> None:
        try:
            await self._deliver(sitting)
        except Exception:
            log.exception("The delivery of match %s failed", sitting.match.id)

    async def _beat(self, *, after_outage: bool = False) -> None:
        wall = self._clock.now().wall
        tolerance = None if not after_outage else 0 if self._alone else OUTAGE
        self._clock.downtime = await self._installation.beat(wall, tolerance)
        self._beaten_at = wall
