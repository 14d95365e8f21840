"""Bringing a database up to this version's schema."""

import sqlite3
from importlib.resources import files
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.exc import DBAPIError

from bot.errors import SetupError
from bot.storage.copying import copy_sqlite, make_one_file
from bot.storage.database import Database

MIGRATION_LOCK = 0x7061726C


async def migrate(database: Database, revision: str = "head") -> None:
    """Create or upgrade the database, or say in one line why that cannot be done."""
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        async with database.engine.begin() as connection:
            await connection.run_sync(_upgrade, database.file, revision)
    except Exception as error:
        # A refused login comes as one of asyncpg's own errors.
        if not isinstance(error, OSError | sqlite3.Error | DBAPIError) and not hasattr(error, "sqlstate"):
            raise
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
        place = database.file or database.url.render_as_string()
        raise SetupError(
            f"Cannot open the database {place} ({cause}). {_advice(database, str(cause))}, "
            "or change PARLOUR_DATABASE_URL."
        ) from error


def _advice(database: Database, cause: str) -> str:
    if not database.file:
        return "Check the server, the login and the database's name"
    if "locked" in cause:
        return "Close the program that has it open"
    if "not a database" in cause or "malformed" in cause:
        return "Put a backup in its place with `parlour restore`"
    return "Make sure that its folder is writable and has room"


def _upgrade(connection: Connection, file: Path | None, revision: str) -> None:
    # One transaction, and one process at a time. Python's SQLite driver would commit each step by itself.
    if file:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    known, current = _revisions(), _revision_of(connection)
    if current == max(known):
        return
    if current is not None and current not in known:
        raise SetupError(
            f"The database is from a newer Parlour (schema {current}). "
            "Upgrade Parlour, or restore an older backup."
        )
    if file and current is not None:
        copy = file.with_name(f"{file.name}.schema-{current}")
        copy_sqlite(file, copy)
        make_one_file(copy)
    _run_alembic(connection, revision)


def _revisions() -> set[str]:
    """Each migration's file is named `v<revision>_<subject>.py`."""
    names = (file.name for file in files("migrations.versions").iterdir())
    return {name[1:].partition("_")[0] for name in names if name.startswith("v")}


def _revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _run_alembic(connection: Connection, revision: str) -> None:
    # Imported only now, since it would stay in the memory of every bot whose schema is up to date.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, revision)
