"""A backup is one SQLite file, whichever database it came from, and goes back into either."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, delete, func, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage.copying import copy_sqlite, make_one_file, schema_of
from bot.storage.damage import damage_in
from bot.storage.database import Database
from bot.storage.locking import sole_use
from bot.storage.migrating import migrate
from bot.storage.tables import installation, metadata

BATCH = 2000
DRAFT = ".draft-"
"""In the name of the folder that holds a backup until it is verified."""


async def back_up(url: str, file: Path) -> None:
    """`file` is replaced only by a verified copy, and only if it is an earlier backup."""
    source = Database(url)
    with _explained(f"write the backup {file}"):
        _check_backup(source.file, file)
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=file.name + DRAFT, dir=file.parent) as folder:
            draft = Path(folder) / file.name
            if source.file:
                await asyncio.to_thread(copy_sqlite, source.file, draft)
            else:
                async with _opened(url) as source, _opened(_url_of(draft)) as copy:
                    await _copy_rows(source, copy)
            await asyncio.to_thread(_verify, draft, source)
            draft.chmod(0o600)
            draft.replace(file)


def _verify(draft: Path, source: Database) -> None:
    """Make sure that `restore` would take it."""
    if damage := damage_in(draft):
        raise SetupError(f"Nothing was saved. {damage.report(source.file or source.url)}")
    if not schema_of(draft):
        raise SetupError(f"Nothing was saved. {source.file} is not a Parlour database.")
    make_one_file(draft)


def _check_backup(database: Path | None, file: Path) -> None:
    if database and not database.exists():
        raise SetupError(
            f"There is no database at {database}. Run this in the bot's folder, with its settings."
        )
    if database and file.exists() and file.samefile(database):
        raise SetupError(f"{file} is the database itself. Choose another file.")
    if file.exists() and (file.is_dir() or file.stat().st_size) and not schema_of(file):
        raise SetupError(f"{file} exists and is not a Parlour backup. Choose another file.")


async def restore(url: str, file: Path, *, force: bool) -> None:
    """Replace all that the database holds. It refuses a damaged backup, and a SQLite file that a bot has."""
    _check_restore(file)
    target = Database(url).file
    with sole_use(Database(url)), _explained(f"restore {file}"), TemporaryDirectory() as folder:
        # An older backup is migrated as a copy, and so stays as it was.
        draft = Path(folder) / "restored.db"
        copy_sqlite(file, draft)
        async with _opened(_url_of(draft)) as source:
            if target and _is_damaged(target):
                _require_force(force)
                _set_aside(target)
            async with _opened(url) as database:
                if await _has_rows(database):
                    _require_force(force)
                    if target:
                        copy_sqlite(target, target.with_name(f"{target.name}.before-restore"))
                await _copy_rows(source, database)


def _check_restore(file: Path) -> None:
    if not file.is_file():
        raise SetupError(f"{file} is missing. Name a file that `parlour backup` has saved.")
    if damage := damage_in(file):
        raise SetupError(f"{file} is damaged or not a Parlour backup: {damage.cause}.")
    if not schema_of(file):
        raise SetupError(f"{file} is not a Parlour backup.")


def _is_damaged(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0 and bool(damage_in(file) or not schema_of(file))


def _set_aside(file: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        if (part := file.with_name(file.name + suffix)).exists():
            part.replace(file.with_name(f"{file.name}.damaged{suffix}"))


def _require_force(force: bool) -> None:
    if not force:
        raise SetupError(
            "The database is not empty. To replace all that it holds, stop the bot and add --force."
        )


async def _has_rows(database: Database) -> bool:
    async with database.reading() as connection:
        for table in metadata.sorted_tables:
            if table is not installation and (await connection.execute(select(table).limit(1))).first():
                return True
    return False


async def _copy_rows(source: Database, target: Database) -> None:
    """From one snapshot into one transaction."""
    async with source.engine.connect() as reading, target.writing() as writing:
        if not source.file:
            await reading.execution_options(isolation_level="REPEATABLE READ")
        for table in reversed(metadata.sorted_tables):
            await writing.execute(delete(table))
        for table in metadata.sorted_tables:
            async for rows in (await reading.stream(select(table))).mappings().partitions(BATCH):
                await writing.execute(insert(table), [dict(row) for row in rows])
        if not target.file:
            await _advance_sequences(writing)


async def _advance_sequences(connection: AsyncConnection) -> None:
    """PostgreSQL does not notice ids that it has not handed out itself."""
    for table in metadata.sorted_tables:
        column = table.autoincrement_column
        if column is not None and (highest := await connection.scalar(select(func.max(column)))):
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            await connection.execute(select(func.setval(sequence, highest)))


def _url_of(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


@asynccontextmanager
async def _opened(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        await migrate(database)
        yield database
    finally:
        await database.close()


@contextmanager
def _explained(task: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
        raise SetupError(f"Cannot {task}: {cause}.") from error
