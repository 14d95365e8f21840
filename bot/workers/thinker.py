"""Computers' moves, hints and other long work, none of which the event loop may wait for."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import msgspec
from cachetools import LRUCache

from bot import metrics
from bot.workers.child import summary
from bot.workers.pool import Pool, PoolClosed
from games.opponents.base import Choice, Level
from games.opponents.registry import Question, answer

T = TypeVar("T")

log = logging.getLogger(__name__)

ATTEMPT_SECONDS = (8.0, 24.0)
"""The longest move takes about a second. The second attempt allows for a machine that is very busy."""
JOB_SECONDS = 60.0
IDLE_SECONDS = 120.0
KEPT_ANSWERS = 256


class Thinker:
    """Each kind of work has up to `workers` processes of its own, since a running job cannot step aside."""

    def __init__(self, workers: int = 1) -> None:
        self._normal = Pool(workers, idle_seconds=IDLE_SECONDS, niceness=2)
        self._hard = Pool(workers, idle_seconds=IDLE_SECONDS, niceness=5)
        self._other = Pool(workers, idle_seconds=IDLE_SECONDS, niceness=10)
        self._answers: LRUCache[bytes, Choice | None] = LRUCache(KEPT_ANSWERS)

    def keep_workers(self) -> None:
        """Let no worker end for being idle."""
        for pool in (self._normal, self._hard, self._other):
            pool.idle_seconds = None

    async def choose(
        self, question: Question, *, owner: Hashable = None, urgent: bool = True
    ) -> Choice | None:
        """The computer's choice, however long the queue. It is `easy`'s only if a worker fails twice."""
        if question.level not in (Level.NORMAL, Level.HARD):
            return await asyncio.to_thread(answer, question)
        key = _digest(question)
        if key in self._answers:
            return self._answers[key]
        pool = self._normal if question.level is Level.NORMAL else self._hard
        for seconds in ATTEMPT_SECONDS:
            try:
                choice = await pool.run(
                    partial(answer, question), seconds=seconds, priority=not urgent, owner=owner, key=key
                )
            except PoolClosed:
                raise
            except Exception as error:
                log.warning("A %s computer gave no answer: %s", question.game, summary(error))
            else:
                self._answers[key] = choice
                return choice
        log.error("`easy` answers for a %s computer at `%s`", question.game, question.level)
        if urgent:
            metrics.WEAKENED_MOVES.inc()
        return await asyncio.to_thread(answer, replace(question, level=Level.EASY))

    async def run(self, job: Callable[[], T], *, owner: Hashable, key: Hashable = None) -> T:
        """What `job`, which must pickle, returns or raises. It gets the processor after the moves.

        Those who ask at the same time with an equal `key` share one run.
        """
        return await self._other.run(job, seconds=JOB_SECONDS, owner=owner, key=key)

    def close(self) -> None:
        for pool in (self._normal, self._hard, self._other):
            pool.close()

    async def wait_closed(self) -> None:
        for pool in (self._normal, self._hard, self._other):
            await pool.wait_closed()


def _digest(question: Question) -> bytes:
    """Equal for equal questions, whose views need not be hashable."""
    return hashlib.sha256(msgspec.msgpack.encode(question, enc_hook=repr)).digest()
