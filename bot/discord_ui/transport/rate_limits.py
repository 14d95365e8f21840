"""Keeps the bot under Discord's global limit. discord.py would only learn of it from each 429."""

import asyncio
import time
from typing import Any

import aiohttp
from aiohttp.connector import Connection

FREE_ROUTES = {"interactions", "webhooks"}
STEADY_SHARE, BURST_SHARE = 0.9, 0.06
"""Of a second's calls: those that are spaced evenly, and those that may go at once. The rest is slack."""


class RateLimiter:
    def __init__(self, calls_a_second: int) -> None:
        self._spacing = 1 / (calls_a_second * STEADY_SHARE)
        self._booked_until = 0.0

    def book(self, now: float) -> float:
        """Book one call, and return how many seconds it has to wait."""
        self._booked_until = max(self._booked_until, now) + self._spacing
        return max(0, self._booked_until - now - BURST_SHARE)


class LimitedConnector(aiohttp.TCPConnector):
    """Makes each call wait its turn, discord.py's own retries too. A trace could, but slows every call."""

    def __init__(self, calls_a_second: int) -> None:
        super().__init__(limit=0)
        self._limiter = RateLimiter(calls_a_second)

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **named: Any) -> Connection:
        if FREE_ROUTES.isdisjoint(req.url.parts) and (wait := self._limiter.book(time.monotonic())):
            await asyncio.sleep(wait)
        return await super().connect(req, *arguments, **named)
