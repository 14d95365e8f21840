import asyncio
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from bot.errors import SetupError
from bot.storage.copying import schema_of
from bot.storage.database import Database
from bot.storage.migrating import _revisions, migrate
from bot.storage.tables import metadata
from tests.bot.household import Household


async def test_the_migrations_build_what_the_models_say(either_url):
    async with Household(either_url) as home, home.database.engine.connect() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
            == []
        )


async def test_processes_that_start_together_migrate_once(postgres_url):
    databases = [Database(postgres_url) for _ in range(3)]
    await asyncio.gather(*map(migrate, databases))
    async with databases[0].engine.connect() as connection:
        assert await connection.scalar(text("SELECT count(*) FROM installation")) == 1
    for database in databases:
        await database.close()


async def test_a_sqlite_database_is_copied_before_it_is_migrated(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'old.db'}")
    await migrate(database, "0001")
    await migrate(database)
    await database.close()
    assert schema_of(tmp_path / "old.db.schema-0001") == "0001"
    assert schema_of(tmp_path / "old.db") > "0001"


async def test_a_database_from_a_newer_version_is_left_alone(either_url):
    async with Household(either_url) as home:
        async with home.database.engine.begin() as connection:
            await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(SetupError, match=r"newer Parlour.*Upgrade"):
            await migrate(home.database)


async def test_a_database_that_cannot_be_opened_is_explained(tmp_path, postgres_url):
    (tmp_path / "file").write_text("Not a database, and not a folder either. " * 9)
    for url, advice in [
        (f"sqlite:///{tmp_path}/file/parlour.db", "folder is writable"),
        (f"sqlite:///{tmp_path}/file", "parlour restore"),
        (f"{postgres_url}x".replace("parlour@", "parlour:hunter2@"), "the database's name"),
    ]:
        database = Database(url)
        with pytest.raises(SetupError, match=advice) as caught:
            await migrate(database)
        await database.close()
        assert "hunter2" not in str(caught.value)


def test_the_migrations_files_are_named_after_their_revisions():
    scripts = ScriptDirectory(str(files("migrations")))
    assert _revisions() == {script.revision for script in scripts.walk_revisions()}
    assert max(_revisions()) == scripts.get_current_head()
