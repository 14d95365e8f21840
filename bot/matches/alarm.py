"""How a background task sleeps until it is next needed."""

import math
from typing import Protocol

from bot.matches.time import SECOND, Clock


class Bell(Protocol):
    async def sleep(self, seconds: float | None) -> None:
        """Until that time has passed or the bell rings."""

    def ring(self) -> None: ...


class Alarm:
    def __init__(self, clock: Clock, bell: Bell) -> None:
        self._clock, self._bell = clock, bell
        self._wake_at = math.inf

    def wake_by(self, running: int) -> None:
        if running < self._wake_at:
            self._wake_at = running
            self._bell.ring()

    async def sleep(self) -> float:
        """Until the earliest time asked for since the last sleep. Returns by how much it overslept."""
        overslept = 0.0
        while (left := self._wake_at - self._clock.now().running) > 0:
            planned = self._wake_at
            await self._bell.sleep(None if left == math.inf else left / SECOND)
            overslept = self._clock.now().running - planned
        self._wake_at = math.inf
        return max(0, overslept)
