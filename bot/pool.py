"""Worker processes, for work that would keep the GIL from the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's workers would otherwise outlive a bot that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Pool:
    """Its workers start when first needed, and again after one of them has died."""

    def __init__(self, workers: int, niceness: int = 0) -> None:
        self.workers, self._niceness = workers, niceness
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T]) -> T:
        if self._executor is None:
            self._executor = ProcessPoolExecutor(
                self.workers, multiprocessing.get_context("spawn"), _prepare_worker, (self._niceness,)
            )
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(work))
        except BrokenExecutor:
            if executor is self._executor:
                self.close()
            raise

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None
