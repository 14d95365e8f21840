"""Finding damage in a SQLite file, be it the live database or a backup."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.storage.copying import read_only
from bot.storage.database import Database

log = logging.getLogger(__name__)

FRESH_SECONDS = 60.0
REST_PER_SECOND = 200
"""A large database is checked less often, so that checking takes no more than 1/200 of a core."""
PATIENCE_SECONDS = 1.0


class Damage(NamedTuple):
    cause: str
    """Names a page or a row, and never what it holds."""
    is_in_a_row: bool = False
    """The file itself is sound, so the bot can run and only what that row stores is lost."""

    def report(self, place: object) -> str:
        advice = "Mend or delete that row, or put" if self.is_in_a_row else "Put"
        return (
            f"The database {place} is damaged: {self.cause}. "
            f"{advice} a backup in its place with `parlour restore`."
        )


def damage_in(file: Path) -> Damage | None:
    """The first damage in any page, index, reference or JSON value. It reads the whole file."""
    try:
        with read_only(file) as connection:
            return next(_damages(file, connection), None)
    except (sqlite3.DatabaseError, UnicodeError) as error:
        is_busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        return None if is_busy else Damage(str(error))


def _damages(file: Path, connection: sqlite3.Connection) -> Iterator[Damage]:
    # SQLite reads what is missing of the last page as zeros, and finds nothing wrong.
    if missing := -file.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        yield Damage(f"its end is cut off, by {missing:,} B or more")
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        yield Damage(verdict.splitlines()[-1])
    for table, _, parent, _ in connection.execute("PRAGMA foreign_key_check"):
        yield Damage(f"a row of {table} refers to a missing row of {parent}", is_in_a_row=True)
    for table, key, column in connection.execute(_JSON_COLUMNS).fetchall():
        values = connection.execute(f'SELECT "{key}", "{column}" FROM "{table}" WHERE "{column}" NOT NULL')
        for row, value in values:
            if not _is_json(value):
                yield Damage(f"{table}.{column} is not JSON where {key} is {row}", is_in_a_row=True)


_JSON_COLUMNS = """
    SELECT tables.name, (SELECT name FROM pragma_table_info(tables.name) WHERE pk = 1), columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.type = 'BLOB'
"""
"""Every binary column holds JSON. The file is asked for them, since a backup may be of any schema."""


def _is_json(value: bytes) -> bool:
    try:
        msgspec.json.decode(value)
    except (msgspec.DecodeError, UnicodeError, TypeError):
        return False
    return True


async def find_damage(database: Database) -> Damage | None:
    """Check a SQLite database in a thread, also while it is written. PostgreSQL is left to its own tools."""
    return await asyncio.to_thread(damage_in, database.file) if database.file else None


class DamageWatch:
    """`find_damage` for those who ask often. It logs what it finds."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._damage: Damage | None = None
        self._check: asyncio.Task[None] | None = None
        self._stale_at = 0.0

    async def latest(self) -> Damage | None:
        """Check again if that is due. A check that takes over a second goes on, for the next caller."""
        if not self._check or (self._check.done() and time.monotonic() >= self._stale_at):
            self._check = asyncio.create_task(self._look())
        await asyncio.wait([self._check], timeout=PATIENCE_SECONDS)
        return self._damage

    async def _look(self) -> None:
        began = time.monotonic()
        damage = await find_damage(self._database)
        if damage and damage != self._damage:
            log.error(damage.report(self._database.file))
        self._damage, now = damage, time.monotonic()
        self._stale_at = now + max(FRESH_SECONDS, REST_PER_SECOND * (now - began))
