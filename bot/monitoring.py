"""`/health` and `/metrics`, for this machine alone."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from bot import metrics
from bot.errors import SetupError
from bot.matches.time import SECOND, Clock
from bot.storage.matches import MatchStore

LONGEST_HEALTHY_BACKLOG_SECONDS = 300


class Monitor:
    def __init__(self, store: MatchStore, clock: Clock, is_connected: Callable[[], bool]) -> None:
        self._store, self._clock, self._is_connected = store, clock, is_connected
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, "127.0.0.1", port).start()
        except OSError as error:
            raise SetupError(f"Cannot listen on port {port}. Choose another PARLOUR_METRICS_PORT.") from error

    async def close(self) -> None:
        await self._runner.cleanup()

    async def _backlog(self) -> float | None:
        """In seconds, or `None` if the database does not answer."""
        try:
            times = await self._store.next_work()
        except (SQLAlchemyError, OSError):
            return None
        now = self._clock.now().running
        overdue = [max(0, now - at) / SECOND if at is not None else 0 for at in times]
        for work, seconds in zip(("clocks", "deliveries"), overdue, strict=True):
            metrics.BACKLOG_SECONDS.labels(work).set(seconds)
        return max(overdue)

    async def _health(self, request: web.Request) -> web.Response:
        backlog = await self._backlog()
        checks = {
            "gateway": self._is_connected(),
            "database": backlog is not None,
            "backlog": (backlog or 0) < LONGEST_HEALTHY_BACKLOG_SECONDS,
        }
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._backlog()
        return web.Response(
            body=generate_latest(metrics.REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )
