"""Computers think in worker processes, so that the event loop never waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import replace

from games.opponents.base import Choice, Level
from games.opponents.registry import Question, answer

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8.0


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's workers would otherwise outlive a bot that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Thinker:
    def __init__(self, workers: int = 1, patience: float = PATIENCE_SECONDS) -> None:
        self._workers = workers
        self._patience = patience
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, question: Question) -> Choice | None:
        """The computer's choice, or `easy`'s if its worker crashes or is late."""
        if question.level in (Level.NORMAL, Level.HARD):
            try:
                return await asyncio.wait_for(self._in_worker(question), self._patience)
            except Exception as error:
                # The error's own text could name a card.
                log.warning("A %s computer gave no answer: %s", question.game, type(error).__name__)
                if isinstance(error, BrokenExecutor):
                    self.close()
                question = replace(question, level=Level.EASY)
        return await asyncio.to_thread(answer, question)

    def _in_worker(self, question: Question) -> asyncio.Future[Choice | None]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), _prepare_worker
            )
        return asyncio.wrap_future(self._pool.submit(answer, question))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
