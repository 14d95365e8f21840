"""One worker process, as the bot sees it.

It is asyncio's own subprocess. A ready-made pool costs the bot three times the CPU for each job, and
Pebble's breaks when an idle worker dies, and never times out one that froze while idle.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import Any

from bot.workers import child

START_SECONDS = 10.0
"""Added to the deadline of a process's first job, which waits for the imports."""
KILL_SECONDS = 2.0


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
            jobs, outcomes = self._process.stdin, self._process.stdout
            assert jobs and outcomes
            async with asyncio.timeout(seconds):
                if unsent := b"".join(self._jobs[self._sent :]):
                    jobs.write(unsent)
                length = int.from_bytes(await outcomes.readexactly(child.LENGTH_BYTES))
                outcome = await outcomes.readexactly(length)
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
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = sys.executable, "-P", "-m", child.__name__, str(self._niceness)
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=environment)
