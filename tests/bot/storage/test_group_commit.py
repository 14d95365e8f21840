import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from bot.storage.database import Database
from bot.storage.migrating import migrate
from bot.storage.tables import people


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await migrate(database)
    yield database
    await database.close()


def adding(*ids):
    def work(connection):
        for id in ids:
            connection.execute(insert(people), {"id": id})
        return connection.get_transaction()

    return work


async def stored(database):
    return await database.read(lambda connection: set(connection.scalars(select(people.c.id))))


async def test_writes_that_come_together_share_one_transaction(database):
    transactions = await asyncio.gather(*(database.write(adding(id)) for id in range(5)))
    assert len(set(transactions)) == 1
    assert await stored(database) == set(range(5))


async def test_a_write_that_fails_is_undone_and_takes_no_other_with_it(database):
    writes = (database.write(adding(*ids)) for ids in [(1,), (2, 1), (3,)])
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(each, IntegrityError) for each in outcomes] == [False, True, False]
    assert await stored(database) == {1, 3}


async def test_a_caller_who_is_cancelled_holds_up_nobody(database):
    first, second = (asyncio.create_task(database.write(adding(id))) for id in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert 2 in await stored(database)


async def test_a_commit_waits_for_no_other_thread(database):
    loop, done = asyncio.get_running_loop(), threading.Event()
    loop.set_default_executor(ThreadPoolExecutor(1))
    other_work = loop.run_in_executor(None, done.wait, 30)
    await database.write(adding(1))
    done.set()
    assert await other_work
