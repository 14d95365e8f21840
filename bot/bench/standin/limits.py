"""Rate limits: one for all of a bot's calls, and one for each route in each channel."""

import math
import time
import zlib
from dataclasses import dataclass

import msgspec
from aiohttp import web
from cachetools import TLRUCache

ROUTE_CALLS, ROUTE_SECONDS = 5, 5.0
"""Discord does not publish these. They are what bots usually see for messages."""
THREAD_CALLS, THREAD_SECONDS = 50, 300.0


@dataclass
class Window:
    """So many calls, from the first of them until some seconds later."""

    most: int
    seconds: float
    used: int = 0
    ends_at: float = 0.0

    def take(self) -> bool:
        if self.left <= 0:
            self.used, self.ends_at = 0, time.monotonic() + self.seconds
        self.used += 1
        return self.used <= self.most

    @property
    def left(self) -> float:
        return self.ends_at - time.monotonic()


class Limits:
    def __init__(self, calls_a_second: int) -> None:
        self.overall = Window(calls_a_second, 1.0)
        self._routes: TLRUCache[tuple[str, str], Window] = TLRUCache(
            100_000, lambda key, window, now: now + window.seconds
        )

    def window(self, route: str, channel: str) -> Window:
        size = (THREAD_CALLS, THREAD_SECONDS) if route.endswith("/threads") else (ROUTE_CALLS, ROUTE_SECONDS)
        return self._routes.setdefault((route, channel), Window(*size))


def headers_of(route: str, window: Window) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):08x}",
        "X-RateLimit-Limit": str(window.most),
        "X-RateLimit-Remaining": str(max(0, window.most - window.used)),
        "X-RateLimit-Reset": f"{time.time() + window.left:.3f}",
        "X-RateLimit-Reset-After": f"{max(0, window.left):.3f}",
    }


def too_many(retry_after: float, *, overall: bool) -> web.Response:
    # A 429 without `Via` is Cloudflare's ban, which no client retries.
    headers = {"Retry-After": str(math.ceil(retry_after)), "Via": "1.1 google"}
    headers["X-RateLimit-Scope"] = "global" if overall else "user"
    if overall:
        headers["X-RateLimit-Global"] = "true"
    return answer(
        {"message": "You are being rate limited.", "retry_after": retry_after, "global": overall},
        429,
        headers,
    )


def answer(document: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    body = msgspec.json.encode(document)
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")
