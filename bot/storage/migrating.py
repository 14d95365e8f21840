"""Bringing a database up to this version's schema."""

import sqlite3
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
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
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"The database is from a newer Parlour (schema {current}). "
            "Upgrade Parlour, or restore an older backup."
        )
    if file and current is not None:
        copy = file.with_name(f"{file.name}.schema-{current}")
        copy_sqlite(file, copy)
        make_one_file(copy)
    command.upgrade(config, revision)
