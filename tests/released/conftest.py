import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, delete, func, insert, select

from bot.storage.database import Database
from bot.storage.migrating import migrate
from tests.released import FIRST


def unpack(file):
    file.write_bytes(FIRST.read("parlour.db.gz"))
    return file


def copy_rows(connection, file):
    """Into PostgreSQL, as if the release had written them there."""
    schema = MetaData()
    schema.reflect(connection)
    with closing(sqlite3.connect(file)) as source:
        source.row_factory = sqlite3.Row
        for table in schema.sorted_tables:
            connection.execute(delete(table))
            connection.execute(insert(table), [dict(row) for row in source.execute(f"SELECT * FROM {table}")])
    for name in ("matches", "nights"):
        last = func.max(schema.tables[name].c.id)
        connection.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))


@pytest.fixture
async def released_url(either_url, tmp_path):
    """The release's database, not yet migrated."""
    database = Database(either_url)
    file = unpack(database.file or tmp_path / "source.db")
    if not database.file:
        await migrate(database, FIRST.schema)
        async with database.engine.begin() as connection:
            await connection.run_sync(copy_rows, file)
    await database.close()
    return either_url
