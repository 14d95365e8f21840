"""Keeps one person, or a flood, from taking the bot for themselves."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from games.core.types import Refusal

PRESSES_A_SECOND = 10
BURST = 60
MOST_IN_FLIGHT = 400


class PressLimiter:
    """A bucket of presses for each person. A move refills it, so playing fast is never refused."""

    def __init__(self, seconds: Callable[[], float] = time.perf_counter) -> None:
        self._seconds = seconds
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(10_000)
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closed = False

    @contextmanager
    def admit(self, person_id: int) -> Iterator[None]:
        if self._closed or len(self._in_flight) >= MOST_IN_FLIGHT:
            raise Refusal("busy")
        now = self._seconds()
        left, counted_at = self._buckets.get(person_id, (BURST, now))
        left = min(BURST, left + (now - counted_at) * PRESSES_A_SECOND)
        if left < 1:
            raise Refusal("too-fast", limit=PRESSES_A_SECOND)
        self._buckets[person_id] = (left - 1, now)
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        try:
            yield
        finally:
            self._in_flight.discard(task)

    def refill(self, person_id: int) -> None:
        self._buckets.pop(person_id, None)

    async def close(self) -> None:
        """Admit nobody else, and wait for those who are in."""
        self._closed = True
        if self._in_flight:
            await asyncio.wait(self._in_flight)
