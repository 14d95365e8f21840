"""Bringing a database up to this version's schema."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.errors import SetupError
from bot.storage.database import Database


async def migrate(database: Database) -> None:
    """Create or upgrade the database, or say in one line why that cannot be done."""
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        async with database.writing() as connection:
            await connection.run_sync(_upgrade)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror or error
        place = database.file or database.url.render_as_string()
        advice = "Make its folder writable" if database.file else "Check that the server is running"
        raise SetupError(
            f"Cannot open the database {place} ({cause}). {advice}, or change PARLOUR_DATABASE_URL."
        ) from error


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"The database is from a newer Parlour (schema {current}). "
            "Upgrade Parlour, or restore an older backup."
        )
    if current != scripts.get_current_head():
        if connection.dialect.name == "sqlite":
            # Python's driver would otherwise commit each schema change by itself.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        command.upgrade(config, "head")
