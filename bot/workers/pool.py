"""A pool of worker processes, with priorities, fair shares and deadlines."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.workers.process import Worker

T = TypeVar("T")

FOR_GOOD = 10**9


class PoolClosed(Exception):
    pass


@dataclass
class _Job:
    work: Callable[[], Any]
    seconds: float
    key: Hashable
    result: asyncio.Future[Any]
    is_taken: bool = False


class _Queue:
    """The lowest priority goes first. Within a priority the owners take turns, a job each."""

    def __init__(self) -> None:
        self._lines: defaultdict[int, dict[Hashable, deque[_Job]]] = defaultdict(dict)

    def put(self, job: _Job, priority: int, owner: Hashable) -> None:
        self._lines[priority].setdefault(owner, deque()).append(job)

    def take(self) -> _Job | None:
        for _, lines in sorted(self._lines.items()):
            while lines:
                owner = next(iter(lines))
                line = lines.pop(owner)
                job = line.popleft()
                if line:
                    lines[owner] = line
                if not job.is_taken:
                    job.is_taken = True
                    return job
        return None


class Pool:
    """Up to `size` processes. Each starts when it is needed, and ends after `idle_seconds` without work.

    A worker holds up to `depth` jobs. More than one keeps it busy while the event loop is, which matters for
    jobs of a few milliseconds, but nothing can overtake a job that a worker holds.
    """

    def __init__(
        self, size: int, *, depth: int = 1, idle_seconds: float | None = None, niceness: int = 0
    ) -> None:
        self._size, self._depth, self.idle_seconds, self._niceness = size, depth, idle_seconds, niceness
        self._queue = _Queue()
        self._unanswered: dict[Hashable, _Job] = {}
        self._feeders: list[asyncio.Task[None]] = []
        self._idle: list[asyncio.Task[None]] = []
        self._is_closed = False

    async def run(
        self,
        work: Callable[[], T],
        *,
        seconds: float,
        priority: int = 0,
        owner: Hashable = None,
        key: Hashable = None,
    ) -> T:
        """What `work`, which must pickle, returns or raises in a worker.

        It raises `WorkerLost` if the worker dies, or has had `seconds` for the job and not answered.
        Callers with an equal `key` share one run, at the earliest turn that any of them has.
        """
        if self._is_closed:
            raise PoolClosed
        key = object() if key is None else key
        if not (job := self._unanswered.get(key)):
            job = self._unanswered[key] = _Job(work, seconds, key, asyncio.get_running_loop().create_future())
        if not job.is_taken:
            self._queue.put(job, priority, owner)
            self._wake_a_feeder()
        result: T = await asyncio.shield(job.result)
        return result

    def close(self) -> None:
        """Kill the workers. Whoever still waits for a job gets `PoolClosed`."""
        if self._is_closed:
            return
        self._is_closed = True
        for feeder in self._feeders:
            feeder.cancel()
        for job in list(self._unanswered.values()):
            self._fail(job, PoolClosed())

    async def wait_closed(self) -> None:
        await asyncio.gather(*self._feeders, return_exceptions=True)

    def _wake_a_feeder(self) -> None:
        if self._idle:
            # The one that worked last, so that the spare ones can end.
            self._idle.pop().cancel()
        elif len(self._feeders) < self._size:
            self._feeders.append(asyncio.create_task(self._feed()))

    async def _feed(self) -> None:
        """Feed one worker, and end its process whenever it has been idle for long enough."""
        worker = Worker(self._niceness)
        held: deque[_Job] = deque()
        try:
            while True:
                self._hand_out(worker, held)
                if held:
                    await self._answer(held.popleft(), worker)
                elif not await self._wait_for_work(self.idle_seconds if worker.is_running else None):
                    await worker.stop()
        finally:
            await worker.stop()

    def _hand_out(self, worker: Worker, held: deque[_Job]) -> None:
        while len(held) < self._depth and (job := self._queue.take()):
            try:
                worker.give(job.work)
            except Exception as error:
                self._fail(job, error)
            else:
                held.append(job)

    async def _wait_for_work(self, seconds: float | None) -> bool:
        """Whether work has come within that time. It sleeps, which a simulated Discord knows for idle."""
        self._idle.append(
            sleep := asyncio.create_task(asyncio.sleep(FOR_GOOD if seconds is None else seconds))
        )
        try:
            await asyncio.wait([sleep])
        finally:
            sleep.cancel()
        if sleep not in self._idle:
            return True
        self._idle.remove(sleep)
        return False

    async def _answer(self, job: _Job, worker: Worker) -> None:
        try:
            result = await worker.result(job.seconds)
        except Exception as error:
            self._fail(job, error)
        else:
            self._unanswered.pop(job.key).result.set_result(result)

    def _fail(self, job: _Job, error: Exception) -> None:
        self._unanswered.pop(job.key).result.set_exception(error)
        # Marks it as seen, for when everyone who asked has left.
        job.result.exception()
