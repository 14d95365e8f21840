"""Where the scheduler's work comes from: stored matches and series, and chores that belong to neither."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.delivery.scheduler import Due, Job
from bot.matches.time import DAY, MINUTE, Clock
from bot.storage.documents import GameMissing, Unreadable
from bot.storage.work import QUEUES, Work, WorkQueue, new_token

log = logging.getLogger(__name__)

AT_ONCE: dict[Work, int] = {"due_at": 8, "show_at": 16}


class StoredWork:
    """The clocks and deliveries of one table."""

    def __init__(
        self,
        queue: WorkQueue,
        run_clock: Callable[[int], Awaitable[None]],
        deliver: Callable[[int, int], Awaitable[None]],
        clock: Clock,
    ) -> None:
        self._queue, self._run_clock, self._deliver, self._clock = queue, run_clock, deliver, clock
        self._failed: set[int] = set()
        """The rows whose clock failed the last time that it was run."""

    async def due(self) -> list[Due]:
        return [
            Due(
                f"{self._queue.name}:{work}:{live}",
                at,
                AT_ONCE[work],
                partial(self._take, work, live),
                can_wait=not live,
            )
            for (work, live), at in zip(QUEUES, await self._queue.next_times(), strict=True)
        ]

    async def _take(self, work: Work, live: bool, now: int, most: int) -> list[Job]:
        if work == "due_at":
            return [self._clock_job(id) for id in await self._queue.take(work, live, now, most)]
        token = new_token()
        return [self._delivery_job(id, token) for id in await self._queue.take(work, live, now, most, token)]

    async def _clock_job(self, id: int) -> None:
        try:
            await self._run_clock(id)
        except OperationalError as error:
            log.warning("The clock of %s %s will be run later: %s", self._queue.name, id, error.orig)
        except SQLAlchemyError:
            log.exception("The clock of %s %s could not be saved", self._queue.name, id)
        except GameMissing:
            # When the game is back, whatever is open gets its time anew.
            with suppress(SQLAlchemyError):
                await self._queue.put_aside("due_at", id, self._clock.now().running, 7 * DAY)
        except Exception as error:
            log.error(
                "The clock of %s %s failed", self._queue.name, id, exc_info=not isinstance(error, Unreadable)
            )
            # The first time, it is tried again when its lease runs out.
            if id in self._failed:
                with suppress(SQLAlchemyError):
                    await self._queue.put_aside("due_at", id, self._clock.now().running)
            self._failed.add(id)
        else:
            self._failed.discard(id)

    async def _delivery_job(self, id: int, token: int) -> None:
        try:
            await self._deliver(id, token)
        except OperationalError as error:
            log.warning("The %s %s will be shown later: %s", self._queue.name, id, error.orig)
        except Exception:
            log.exception("The delivery of %s %s failed", self._queue.name, id)


class Housekeeping:
    """Work that belongs to no single match. `do` does some, and returns the running time of the next."""

    def __init__(
        self,
        name: str,
        do: Callable[[], Awaitable[int | None]],
        clock: Clock,
        is_needed: Callable[[], bool] = lambda: True,
    ) -> None:
        self._name, self._do, self._clock, self._is_needed = name, do, clock, is_needed
        self._next_at: int | None = 0

    def make_due(self) -> None:
        self._next_at = 0

    async def due(self) -> list[Due]:
        return [Due(self._name, self._next_at if self._is_needed() else None, 1, self._take)]

    async def _take(self, now: int, most: int) -> list[Job]:
        self._next_at = None
        return [self._run()]

    async def _run(self) -> None:
        try:
            next_at = await self._do()
        except Exception as error:
            if isinstance(error, OperationalError):
                log.warning("The %s will be done later: %s", self._name, error.orig)
            else:
                log.exception("The %s failed; trying again in a minute", self._name)
            next_at = self._clock.now().running + MINUTE
        if self._next_at is None:
            self._next_at = next_at
