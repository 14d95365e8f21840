"""The release's figures survive an upgrade, and a rebuild gives the same ones."""

from sqlalchemy import select

from bot.cli.ratings import rebuild
from bot.storage.database import Database
from bot.storage.migrating import migrate
from bot.storage.tables import matches, placings, results, standings
from tests.released import FIRST


async def rows_of(database, *tables):
    async with database.reading() as connection:
        return [set(await connection.execute(select(table))) for table in tables]


async def test_a_rebuild_gives_the_figures_that_the_upgrade_left(database_of):
    database = Database(released_url := await database_of(FIRST))
    (released,) = await rows_of(database, standings)
    await migrate(database)
    async with database.writing() as connection:
        # The release left one result uncounted, which a rebuild would add.
        await connection.execute(matches.delete().where(matches.c.id.not_in(select(results.c.match_id))))
    upgraded = await rows_of(database, results, placings, standings)
    assert released and released < upgraded[-1]
    assert all(row.channel_id for row in upgraded[0])
    assert await rebuild(released_url) == (len(upgraded[0]), [])
    assert await rows_of(database, results, placings, standings) == upgraded
    await database.close()
