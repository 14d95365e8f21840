"""Jobs for workers, in a module that is quick to import."""

import os
import time
from pathlib import Path


def note(path, text, seconds=0):
    with Path(path).open("a") as file:
        file.write(text)
    time.sleep(seconds)
    return text.encode()


def wait_for_file(path):
    while not Path(path).exists():
        time.sleep(0.01)
    return b"done"


def announce_and_hang(path):
    note(path, str(os.getpid()), 600)


def fail(text):
    raise ValueError(text)


def refuse():
    from games.core.types import Refusal

    raise Refusal("too-long", most=3)
