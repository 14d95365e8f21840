"""How many times a second the database commits one move, with nothing else to do."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count

from bot.storage.database import PRAGMAS, Database

SECONDS = 1


async def bare_transactions(database: Database) -> float:
    """It spoils the first match."""
    commits = 0
    if database.file:
        with closing(sqlite3.connect(database.file)) as connection:
            for pragma in PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            for script in _moves():
                connection.executescript(script)
                commits += 1
    else:
        async with database.reading() as pooled:
            driver = (await pooled.get_raw_connection()).driver_connection
            assert driver is not None
            for script in _moves():
                await driver.execute(script)
                commits += 1
    return commits / SECONDS


def _moves() -> Iterator[str]:
    end, numbers = time.perf_counter() + SECONDS, count(10**6)
    while time.perf_counter() < end:
        number = next(numbers)
        yield (
            f"BEGIN; UPDATE matches SET version = version + 1, due_at = {number} WHERE id = 1; "
            f"INSERT INTO actions VALUES (1, {number}, 0, 'roll'); COMMIT"
        )
