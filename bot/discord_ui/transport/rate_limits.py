"""Keeps the bot under Discord's global limit. discord.py would only learn of it from each 429."""

import asyncio
import time

import aiohttp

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

    def as_trace(self) -> aiohttp.TraceConfig:
        """The limiter as a hook of the HTTP session, where discord.py's own retries wait their turn too."""

        async def wait(session: object, context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if FREE_ROUTES.isdisjoint(request.url.parts):
                await asyncio.sleep(self.book(time.monotonic()))

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(wait)
        return trace
