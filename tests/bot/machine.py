"""A machine whose two clocks, database and gateway a test controls, with the real scheduler running on it."""

import asyncio
import math
from datetime import UTC, datetime

from sqlalchemy.exc import OperationalError

from bot.cli.beside import looking_for_changes
from bot.delivery.scheduler import Scheduler
from bot.delivery.uptime import Uptime
from bot.matches.time import SECOND, Clock
from bot.storage.installation import Installation


class Machine:
    def __init__(self, database):
        self.wall, self.steady = 1_800_000_000_000, 0
        self.database_is_up = True
        self.installation = Installation(database)

    def pass_time(self, span):
        self.wall, self.steady = self.wall + span, self.steady + span

    async def beat(self, *arguments):
        if not self.database_is_up:
            raise OperationalError(None, None, ConnectionRefusedError())
        return await self.installation.beat(*arguments)

    async def run_for(self, span, *processes):
        """Let time pass, and each process wake when it has asked to."""
        end = self.steady + span
        while True:
            for each in processes:
                await each.settle()
            if self.steady == end:
                return
            self.pass_time(min([end, *(each.wakes_at for each in processes)]) - self.steady)


class Process:
    """As much of a bot as keeps time. It is its scheduler's timer."""

    def __init__(self, machine, shard=0, shards=1, sources=lambda clock: ()):
        self.machine, self.shard = machine, shard
        self.clock = Clock(
            lambda: datetime.fromtimestamp(machine.wall / SECOND, UTC), steady=lambda: machine.steady / SECOND
        )
        self.uptime = Uptime(machine, self.clock, [shard], shards, alone=shards == 1)
        self.scheduler = Scheduler(
            self.uptime, self.clock, self, [looking_for_changes(self.clock), *sources(self.clock)]
        )
        self.wakes_at = math.inf
        self._asleep, self._woken = asyncio.Event(), asyncio.Event()

    async def start(self):
        await self.uptime.start()
        self._task = asyncio.create_task(self.scheduler.run())
        await self.settle()
        return self

    async def kill(self):
        self._task.cancel()
        await asyncio.wait([self._task])

    async def stop(self):
        await self.kill()
        await self.scheduler.finish()

    async def connect(self):
        await self.uptime.connect(self.shard)
        self.scheduler.wake_by(0)

    async def press(self):
        """The running time that a press is made at, or `None` if it fails."""
        try:
            await self.uptime.beat()
            if not self.machine.database_is_up:
                raise OperationalError(None, None, ConnectionRefusedError())
        except OperationalError as error:
            self.scheduler.note_failure(error)
            return None
        return self.clock.now().running

    async def settle(self):
        while True:
            await self._asleep.wait()
            # The jobs that it has started need two turns of the loop to report back.
            for _ in range(3):
                await asyncio.sleep(0)
            if self.wakes_at <= self.machine.steady:
                self.wake()
            elif self._asleep.is_set():
                return

    async def sleep(self, seconds):
        self.wakes_at = math.inf if seconds is None else self.machine.steady + round(seconds * SECOND)
        self._woken.clear()
        self._asleep.set()
        await self._woken.wait()

    def wake(self):
        self._asleep.clear()
        self._woken.set()
