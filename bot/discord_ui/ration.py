"""Keeps the bot under Discord's global limit. discord.py would only learn of it from each 429."""

import asyncio
import time

import aiohttp
import discord
from cachetools.func import ttl_cache

FREE_ROUTES = {"interactions", "webhooks"}
STEADY_SHARE, BURST_SHARE = 0.9, 0.06
"""Of a second's calls: those that are spaced evenly, and those that may go at once. The rest is slack."""
SWEEP_SECONDS = 10


class Ration:
    def __init__(self, calls_a_second: int) -> None:
        self._spacing = 1 / (calls_a_second * STEADY_SHARE)
        self._booked_until = 0.0

    def book(self, now: float) -> float:
        """Book one call, and return how many seconds it has to wait."""
        self._booked_until = max(self._booked_until, now) + self._spacing
        return max(0, self._booked_until - now - BURST_SHARE)

    def as_trace(self) -> aiohttp.TraceConfig:
        """At this level, discord.py's own retries wait their turn too."""

        async def wait(session: object, context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if FREE_ROUTES.isdisjoint(request.url.parts):
                await asyncio.sleep(self.book(time.monotonic()))

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(wait)
        return trace


def forget_old_limits(client: discord.Client, every_seconds: float = SWEEP_SECONDS) -> None:
    """discord.py keeps each channel's limits for five minutes, and sweeps them all at each new one."""
    buckets = client.http._buckets

    @ttl_cache(maxsize=1, ttl=every_seconds)
    def sweep() -> None:
        for key, bucket in list(buckets.items()):
            if bucket.is_inactive() or (bucket.is_expired() and not bucket.outgoing):
                del buckets[key]

    client.http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
