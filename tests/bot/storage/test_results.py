"""Results in the database: counted once, rebuilt from the logs, and read through indexes."""

import asyncio

import pytest
from sqlalchemy import event, select

from bot.cli import bench_history
from bot.cli.ratings import rebuild
from bot.matches import seating
from bot.matches.people import NOBODY
from bot.matches.ratings import OVERALL
from bot.matches.results import Outcome
from bot.storage.database import Database
from bot.storage.personal import PersonalRows
from bot.storage.results import ResultStore
from bot.storage.stats import LEADERS, StatsStore
from bot.storage.tables import matches, placings, results, standings
from games.core.types import Result
from tests.bot.household import ANA, BEN, CLEO, GUILD, Household


@pytest.fixture
async def home(either_url):
    async with Household(either_url) as household:
        yield household


async def resigned(home, winner, loser):
    match = await home.start("morris", winner, loser)
    await home.change(match, lambda match, now: seating.resign(match, loser.id, now))
    return await home.store.load(match.id)


async def result_rows(home):
    async with home.database.reading() as connection:
        return [set(await connection.execute(select(table))) for table in (results, placings, standings)]


async def test_results_that_race_between_two_processes_each_count_once(home, either_url):
    listed = [await resigned(home, ANA, loser) for loser in (BEN, CLEO, BEN)]
    other = Database(either_url)
    await asyncio.gather(
        *(ResultStore(each).enter(one.match) for one in listed for each in (home.database, other))
    )
    await other.close()
    career = await StatsStore(home.database).career(GUILD, OVERALL, ANA.id)
    assert (career.standings[OVERALL].wins, len(career.ratings)) == (3, 3)
    assert career.rivals == [("Ben", 2, 0, 0), ("Cleo", 1, 0, 0)]


async def test_a_rebuild_gives_the_same_figures_and_believes_the_log(home, either_url):
    mated = await home.play(await home.start("chess", ANA, BEN), "f2f3", "e7e5", "g2g4", "d8h4")
    later = [await resigned(home, ANA, BEN), await resigned(home, CLEO, ANA)]
    for loaded in (*later, await home.store.load(mated.id)):
        await ResultStore(home.database).enter(loaded.match)
    before = await result_rows(home)

    await home.change(mated, lambda match, now: setattr(match, "result", Result((1, 0), (1, 2))))
    async with home.database.writing() as connection:
        await connection.execute(standings.delete())
    assert await rebuild(either_url) == (3, [])
    assert await result_rows(home) == before


async def test_every_question_is_answered_through_an_index_and_a_laggard_sees_their_rank(tmp_path):
    database, asked = Database(f"sqlite:///{tmp_path / 'parlour.db'}"), {}
    await bench_history.fill(database, 200)
    figures = StatsStore(database)
    everyone = [
        next(each for each in await figures.leaders(GUILD, OVERALL, person.id) if each.person_id == person.id)
        for person in bench_history.PEOPLE[: LEADERS + 5]
    ]
    assert max(leader.rank for leader in everyone) > LEADERS
    assert sorted(everyone, key=lambda each: each.rank) == sorted(everyone, key=lambda e: -e.standing.rating)

    @event.listens_for(database.engine.sync_engine, "before_cursor_execute")
    def note(connection, cursor, statement, parameters, context, many):
        asked[statement] = parameters

    for ask in bench_history.questions(database).values():
        await ask(max(everyone, key=lambda each: each.rank).person_id)
    assert len(asked) >= 10
    async with database.reading() as connection:
        for statement, parameters in list(asked.items()):
            rows = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
            plan = " ".join(row.detail for row in rows)
            assert "SEARCH" in plan and "SCAN" not in plan, statement
            # Only a person's rivals, who are few, are sorted.
            assert "TEMP B-TREE" not in plan or "GROUP BY" in statement, statement
    await database.close()


async def test_a_rebuild_keeps_a_side_by_side_result_and_passes_over_private_and_damaged_matches(
    home, either_url
):
    store, ids = ResultStore(home.database), []
    for loser in (BEN, CLEO, BEN):
        match = (await resigned(home, ANA, loser)).match
        await home.change(match, lambda match, now: setattr(match, "private", True))
        ids.append(match.id)
    together = Outcome(ids[0], "yams", [ANA, BEN, CLEO], [3, 1, 2], False, ended_at=1)
    for _ in range(2):
        await store.enter_outcome(GUILD, together)
    await store.enter((await home.store.load(ids[1])).match)
    before = await result_rows(home)
    assert [len(rows) for rows in before] == [1, 6, 6]
    async with home.database.writing() as connection:
        await connection.execute(matches.update().where(matches.c.id == ids[2]).values(body=b"{"))
    assert await rebuild(either_url) == (1, [ids[2]])
    assert await result_rows(home) == before

    await PersonalRows(home.database).delete(BEN.id)
    await rebuild(either_url)
    assert "Ben" not in repr(await result_rows(home))
    assert (await store.stored_outcomes(GUILD))[ids[0]].people[1] == NOBODY
