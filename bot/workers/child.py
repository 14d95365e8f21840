"""The program of a worker process: it reads pickled jobs, and writes what came of each."""

import os
import pickle
import signal
import sys
import threading
import traceback
from itertools import count
from queue import SimpleQueue
from typing import BinaryIO

from bot.heap import give_back_free_memory

LENGTH_BYTES = 4
JOBS_BETWEEN_TRIMS = 200


def framed(value: object) -> bytes:
    """A message for the pipe: the pickle's length, then the pickle."""
    content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(content).to_bytes(LENGTH_BYTES) + content


def summary(error: BaseException) -> str:
    """The error's type and where it was raised. Its text is left out, since it could name a card."""
    frames = getattr(error, "__notes__", None) or traceback.format_tb(error.__traceback__)
    return f"{type(error).__name__}\n{''.join(frames)}".strip()


def _receive(pipe: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """In a thread, so that the end of the bot is noticed even in the middle of a job."""
    while length := int.from_bytes(pipe.read(LENGTH_BYTES)):
        jobs.put(pipe.read(length))
    os._exit(0)


def _outcome(job: bytes) -> bytes:
    try:
        return framed((pickle.loads(job)(), None))
    except Exception as error:
        # A pickle keeps an error's notes, but not its traceback.
        error.__notes__ = traceback.format_tb(error.__traceback__)
        return framed((None, error))


def _work(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Whatever a job prints goes to the log, and not among the outcomes.
    outcomes = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # On Windows, loading a library such as numpy hangs for as long as a thread waits on standard input.
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(pipe, jobs), daemon=True).start()
    try:
        for done in count(1):
            outcomes.write(_outcome(jobs.get()))
            outcomes.flush()
            if done % JOBS_BETWEEN_TRIMS == 0:
                give_back_free_memory()
    finally:
        # Quietly: the bot reports a worker's death, and a traceback could name a card.
        os._exit(1)


if __name__ == "__main__":
    _work(int(sys.argv[1]))
