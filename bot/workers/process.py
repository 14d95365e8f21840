"""One worker process, as the bot sees it.

It is asyncio's own subprocess. Pebble's pool costs the bot more CPU for each job and a helper process, breaks
when an idle worker dies, and never times out one that froze while idle.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE
from typing import Any

from bot.workers import child

START_SECONDS = 10.0
"""Added to the deadline of a process's first job, which waits for the imports."""
KILL_SECONDS = 2.0
FIRST_LOOK_SECONDS = LEAST_EXTENSION_SECONDS = 0.1
BELOW_NORMAL_PRIORITY = 0x4000
"""What Windows has in place of a niceness."""
TUNING = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    # So that glibc reuses a picture's buffers, and gives back only what is larger.
    "MALLOC_MMAP_THRESHOLD_": str(2**20),
    "MALLOC_TRIM_THRESHOLD_": str(4 * 2**20),
}
"""Settings that keep a worker small and quick. The host's own environment overrides them."""


class WorkerLost(Exception):
    """A job has no result, because of what became of its process."""


class WorkerDied(WorkerLost):
    pass


class WorkerHung(WorkerLost):
    pass


class Worker:
    """Runs its jobs in order. Its process starts when first needed, and again after it has ended."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._jobs: list[bytes] = []
        self._sent = 0
        self._process: asyncio.subprocess.Process | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    def give(self, job: Callable[[], object]) -> None:
        """Add a job, which must pickle, behind those whose results are still to be taken."""
        self._jobs.append(child.framed(job))

    async def result(self, seconds: float) -> Any:
        """What the oldest job returns or raises, or `WorkerLost`. The others then go to a new process."""
        try:
            if not (self._process and self.is_running):
                self._sent, seconds = 0, seconds + START_SECONDS
                self._process = await self._start()
            assert self._process.stdin
            if unsent := b"".join(self._jobs[self._sent :]):
                self._process.stdin.write(unsent)
            outcome = await _read_outcome(self._process, seconds)
        # uvloop raises RuntimeError for a pipe that has just closed.
        except (OSError, EOFError, RuntimeError) as fault:
            await self.stop()
            raise (WorkerHung if isinstance(fault, TimeoutError) else WorkerDied) from fault
        finally:
            del self._jobs[0]
            self._sent = len(self._jobs)
        result, error = pickle.loads(outcome)
        if error:
            raise error
        return result

    async def stop(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError):
                process.kill()
            assert process.stdout
            with suppress(TimeoutError):
                async with asyncio.timeout(KILL_SECONDS):
                    await process.stdout.read()
                    await process.wait()
            self._process = None

    async def _start(self) -> asyncio.subprocess.Process:
        environment = TUNING | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = sys.executable, "-P", "-m", child.__name__, str(self._niceness)
        flags = BELOW_NORMAL_PRIORITY if sys.platform == "win32" and self._niceness else 0
        return await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=environment, creationflags=flags
        )


async def _read_outcome(process: asyncio.subprocess.Process, seconds: float) -> bytes:
    """Time that the process spends waiting for a core is given back to it, so a busy machine is no hang."""
    assert process.stdout
    # Most jobs are done before the first look at how long the process has waited.
    length, starved, wait = 0, None, FIRST_LOOK_SECONDS
    while True:
        try:
            async with asyncio.timeout(wait):
                length = length or int.from_bytes(await process.stdout.readexactly(child.LENGTH_BYTES))
                return await process.stdout.readexactly(length)
        except TimeoutError:
            before, starved = starved, _seconds_starved(process.pid)
            wait = seconds if before is None else starved - before
            if before is not None and wait < LEAST_EXTENSION_SECONDS:
                raise


def _seconds_starved(process_id: int) -> float:
    """How long it has waited for a core so far. Only Linux tells."""
    try:
        return int(Path(f"/proc/{process_id}/schedstat").read_bytes().split()[1]) / 1e9
    except OSError:
        return 0.0
