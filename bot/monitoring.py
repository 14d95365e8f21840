"""`/health` and `/metrics`, by default for this machine alone."""

from collections.abc import Callable, Sequence

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from bot import metrics
from bot.errors import SetupError
from bot.matches.time import SECOND, Clock
from bot.settings import THIS_MACHINE
from bot.storage.damage import DamageWatch
from bot.storage.work import QUEUES, WorkQueue

LONGEST_HEALTHY_BACKLOG_SECONDS = 300


class Monitor:
    def __init__(
        self, queues: Sequence[WorkQueue], damage: DamageWatch, clock: Clock, is_connected: Callable[[], bool]
    ) -> None:
        self._queues, self._damage, self._clock, self._is_connected = queues, damage, clock, is_connected
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self, port: int, host: str = THIS_MACHINE) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on port {port} of {host}. "
                "Choose another PARLOUR_METRICS_PORT or PARLOUR_METRICS_HOST."
            ) from error

    async def close(self) -> None:
        await self._runner.cleanup()

    async def _backlog(self) -> float | None:
        """How overdue the oldest work is in seconds, or `None` if the database does not answer."""
        try:
            times = [
                each for queue in self._queues for each in zip(QUEUES, await queue.next_times(), strict=True)
            ]
        except (SQLAlchemyError, OSError):
            return None
        now = self._clock.now().running
        overdue = {
            name: max(0, *(now - at if own == work and at is not None else 0 for (own, _), at in times))
            / SECOND
            for name, work in (("clocks", "due_at"), ("deliveries", "show_at"))
        }
        for name, seconds in overdue.items():
            metrics.BACKLOG_SECONDS.labels(name).set(seconds)
        return max(overdue.values())

    async def _health(self, request: web.Request) -> web.Response:
        backlog = await self._backlog()
        checks = {
            "gateway": self._is_connected(),
            "database": backlog is not None and not await self._damage.latest(),
            "backlog": (backlog or 0) < LONGEST_HEALTHY_BACKLOG_SECONDS,
        }
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._backlog()
        return web.Response(
            body=generate_latest(metrics.REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )
