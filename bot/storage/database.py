"""The connection to SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.errors import SetupError

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
PRAGMAS = ("busy_timeout=5000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")


def async_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise SetupError("PARLOUR_DATABASE_URL is not a URL such as sqlite:///data/parlour.db.") from error
    if url.get_backend_name() not in DRIVERS:
        raise SetupError(f"PARLOUR_DATABASE_URL names {url.get_backend_name()}; use sqlite or postgresql.")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise SetupError("PARLOUR_DATABASE_URL must name a file, such as sqlite:///data/parlour.db.")
    return url.set(drivername=DRIVERS[url.get_backend_name()])


def _set_pragmas(connection: Any, record: object) -> None:
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


class Database:
    def __init__(self, url: str) -> None:
        self.url = async_url(url)
        self.file = Path(str(self.url.database)) if self.url.get_backend_name() == "sqlite" else None
        try:
            # Parameters hold seeds and hands, which must not reach a log with an error.
            self.engine = create_async_engine(self.url, hide_parameters=True, pool_pre_ping=not self.file)
        except ModuleNotFoundError as error:
            raise SetupError(
                "PostgreSQL needs Parlour's `postgres` extra: pip install '.[postgres]'."
            ) from error
        # SQLite has one writer. Queueing here is fair, and its own busy-waiting is not.
        self._one_writer = asyncio.Lock() if self.file else nullcontext()
        if self.file:
            event.listen(self.engine.sync_engine, "connect", _set_pragmas)

    def reading(self) -> AsyncConnection:
        return self.engine.connect()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, on disk once the block has ended."""
        async with self._one_writer, self.engine.begin() as connection:
            yield connection

    async def put(self, table: Table, row_id: int, **values: object) -> None:
        """Set some columns of a row, adding the row if need be."""
        insert = (sqlite.insert if self.file else postgresql.insert)(table).values(id=row_id, **values)
        async with self.writing() as connection:
            await connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))

    async def close(self) -> None:
        await self.engine.dispose()
