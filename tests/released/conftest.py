import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, delete, func, insert, select

from bot.storage.database import Database
from bot.storage.migrating import migrate

NUMBERED = {"matches", "nights", "series", "invitations"}
"""The tables whose ids the database gives out."""


def copy_rows(connection, file):
    """Into PostgreSQL, as if the release had written them there."""
    schema = MetaData()
    schema.reflect(connection)
    with closing(sqlite3.connect(file)) as source:
        source.row_factory = sqlite3.Row
        for table in schema.sorted_tables:
            connection.execute(delete(table))
            if rows := [dict(row) for row in source.execute(f"SELECT * FROM {table}")]:
                connection.execute(insert(table), rows)
    for name in NUMBERED.intersection(schema.tables):
        last = func.max(schema.tables[name].c.id)
        connection.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))


@pytest.fixture
def database_of(either_url, tmp_path):
    """Gives a function that returns the URL of a release's database, not yet migrated."""

    async def restore(release):
        database = Database(either_url)
        file = release.unpack(database.file or tmp_path / "source.db")
        if not database.file:
            await migrate(database, release.schema)
            async with database.engine.begin() as connection:
                await connection.run_sync(copy_rows, file)
        await database.close()
        return either_url

    return restore
