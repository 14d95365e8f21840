"""Runs whatever falls due. It finds that in the database, so a restart needs no special case."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from sqlalchemy.exc import OperationalError

from bot.delivery.uptime import HEARTBEAT, Uptime
from bot.matches.time import HOUR, SECOND, Clock

log = logging.getLogger(__name__)

Job: TypeAlias = Coroutine[Any, Any, None]

REST_FACTOR = 20
"""While people press, a queue that can wait rests so many times as long as its last lease took."""
LONGEST_REST = SECOND
BUSY_AFTER_PRESS = SECOND // 5
"""A rest is over once nobody has pressed for so long."""


class Due(NamedTuple):
    """One queue of work."""

    queue: str
    at: int | None
    """The running time at which its first job falls due."""
    at_once: int
    take: Callable[[int, int], Awaitable[list[Job]]]
    """Given the running time, leases up to so many jobs that are due."""
    can_wait: bool = False
    """Whether its jobs start one by one, and the more slowly the busier the bot is."""


class Source(Protocol):
    async def due(self) -> Sequence[Due]: ...


class Timer(Protocol):
    async def sleep(self, seconds: float | None) -> None:
        """Wait for that long, or until `wake` is called."""

    def wake(self) -> None: ...


class Scheduler:
    def __init__(self, uptime: Uptime, clock: Clock, timer: Timer, sources: Sequence[Source]) -> None:
        self._uptime, self._clock, self._timer = uptime, clock, timer
        self._sources = sources
        self._running: defaultdict[str, set[asyncio.Task[None]]] = defaultdict(set)
        self._rests_until: dict[str, int] = {}
        self._wake_at = math.inf
        self._busy_until = 0

    def note_press(self) -> None:
        """Rest the queues that can wait, and look soon for what the press has left to be stored."""
        now = self._clock.now().running
        self._busy_until = now + BUSY_AFTER_PRESS
        self.wake_by(now + HEARTBEAT)

    def note_failure(self, error: OperationalError) -> None:
        """Stop the clocks for a database that has failed a press, and watch for its return."""
        self._uptime.note_failure(error)
        self.wake_by(0)

    def wake_by(self, running: int) -> None:
        if running < self._wake_at:
            self._wake_at = running
            self._timer.wake()

    async def run(self) -> None:
        while True:
            if self._uptime.is_online:
                # Shielded, so that stopping never leaves work leased and not started.
                await asyncio.shield(self._look_for_work())
            await self._sleep()

    async def finish(self) -> None:
        """Wait for the jobs in flight."""
        await self._uptime.disconnect()
        await asyncio.gather(
            *(task for tasks in self._running.values() for task in tasks), return_exceptions=True
        )

    async def _sleep(self) -> None:
        """Sleep until the earliest time asked for since the last sleep, or until running time stops."""
        uptime = self._uptime
        while (left := self._wake_at - self._clock.now().running) > 0:
            uptime.promise_sign(None if left == math.inf else int(self._wake_at))
            if not uptime.is_running:
                left = HEARTBEAT if uptime.is_online else math.inf
            await self._timer.sleep(None if left == math.inf else left / SECOND)
            if not uptime.is_running:
                break
        self._wake_at = math.inf

    async def _look_for_work(self) -> None:
        self._uptime.promise_sign(self._clock.now().running)
        try:
            await self._uptime.beat()
            for source in self._sources:
                for due in await source.due():
                    await self._start_if_due(due)
        except OperationalError as error:
            self._uptime.note_failure(error)
        except Exception:
            log.exception("The search for work failed; trying again shortly")
        else:
            if self._uptime.alone:
                return
        # One of several processes also looks for what the others have stored or left.
        self.wake_by(self._clock.now().running + HEARTBEAT)

    async def _start_if_due(self, due: Due) -> None:
        now, tasks = self._clock.now().running, self._running[due.queue]
        if due.at is None:
            return
        if due.at > now:
            # Waking on the way bounds how much of a crash's downtime is only guessed.
            self.wake_by(min(due.at, now + max(2 * HOUR, (due.at - now) // 2)))
            return
        # A rest that ends any later began before running time went back.
        if now < (rested_at := self._rested_at(due)) <= now + LONGEST_REST:
            self.wake_by(rested_at)
            return
        self.wake_by(now + HEARTBEAT)

        def done(task: asyncio.Task[None]) -> None:
            tasks.discard(task)
            self.wake_by(0)

        room = due.at_once - len(tasks)
        for job in await due.take(now, 1 if due.can_wait else room) if room else ():
            tasks.add(task := asyncio.create_task(job))
            task.add_done_callback(done)
            if due.can_wait:
                # A lease is a commit, and waits for the loop and the disk as a move does.
                taken_at = self._clock.now().running
                self._rests_until[due.queue] = taken_at + min(REST_FACTOR * (taken_at - now), LONGEST_REST)
                self.wake_by(self._rested_at(due))

    def _rested_at(self, due: Due) -> int:
        """When its queue's rest ends: after its full length, or sooner if people stop pressing."""
        return min(self._rests_until.get(due.queue, 0), self._busy_until)
