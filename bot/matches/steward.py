"""The background task for what belongs to no single match, such as nights and the purge of servers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from bot.matches.alarm import Alarm, Bell
from bot.matches.time import MINUTE, Clock

log = logging.getLogger(__name__)

Chore: TypeAlias = Callable[[], Awaitable[int | None]]
"""Does some of what is due, and returns the running time at which there is more."""


class Steward:
    """It sleeps until a chore falls due. One of several processes also looks for what a dead one has left."""

    def __init__(
        self, chores: Sequence[Chore], clock: Clock, bell: Bell, online: Callable[[], bool], *, alone: bool
    ) -> None:
        self._chores, self._clock, self._online, self._alone = chores, clock, online, alone
        self._alarm = Alarm(clock, bell)
        self.wake_by = self._alarm.wake_by

    async def run(self) -> None:
        while True:
            if self._online():
                working = asyncio.create_task(self._do_chores())
                try:
                    await asyncio.shield(working)
                finally:
                    # Stopping waits for what is in flight.
                    await working
            if not self._alone:
                self.wake_by(self._clock.now().running + MINUTE)
            await self._alarm.sleep()

    async def _do_chores(self) -> None:
        for chore in self._chores:
            try:
                next_at = await chore()
            except Exception:
                log.exception("A chore failed; trying again in a minute")
                next_at = self._clock.now().running + MINUTE
            if next_at is not None:
                self.wake_by(next_at)
