from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate
from bot.storage.tables import matches
from tests.released import SECOND


async def test_the_upgrade_notes_whom_each_match_waits_for_as_a_save_would(database_of):
    database = Database(await database_of(SECOND))
    await migrate(database)
    store, rows = MatchStore(database), await database.read(lambda each: each.execute(select(matches)).all())
    loaded = [await store.load(row.id) for row in rows]
    await database.close()
    for row, each in zip(rows, loaded, strict=True):
        if not each.match.proposal:
            assert set(row.awaited.split()) == set(store.own_columns(each)["awaited"].split()), row.id
    assert any(row.awaited for row in rows)
