"""The background task for what belongs to no single match, such as nights and the purge of servers."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from bot.matches.time import MINUTE, SECOND, Clock
from bot.matches.worker import Alarm

log = logging.getLogger(__name__)

Chore: TypeAlias = Callable[[], Awaitable[int | None]]
"""Does some of what is due, and returns the running time at which there is more."""


class Steward:
    """It sleeps until a chore falls due, so with no night and no removed server it never wakes."""

    def __init__(
        self, chores: Sequence[Chore], clock: Clock, alarm: Alarm, online: Callable[[], bool]
    ) -> None:
        self._chores, self._clock, self._alarm, self._online = chores, clock, alarm, online
        self._wake_at = math.inf

    def wake_by(self, running: int) -> None:
        if running < self._wake_at:
            self._wake_at = running
            self._alarm.ring()

    async def run(self) -> None:
        while True:
            self._wake_at = math.inf
            if self._online():
                working = asyncio.create_task(self._do_chores())
                try:
                    await asyncio.shield(working)
                finally:
                    # Stopping waits for what is in flight.
                    await working
            while (left := self._wake_at - self._clock.now().running) > 0:
                await self._alarm.sleep(None if left == math.inf else left / SECOND)

    async def _do_chores(self) -> None:
        for chore in self._chores:
            try:
                next_at = await chore()
            except Exception:
                log.exception("A chore failed; trying again in a minute")
                next_at = self._clock.now().running + MINUTE
            if next_at is not None:
                self.wake_by(next_at)
