"""A series whose lists are stored in pages, as two processes see it."""

from contextlib import AsyncExitStack

import msgspec
import pytest
from sqlalchemy import select, update

from bot.features.tournament import rules
from bot.features.tournament.model import System, Tournament
from bot.matches.people import Person
from bot.storage import tables
from tests.bot.household import Household
from tests.bot.series.tournaments import NOW, signed_up


@pytest.fixture
async def homes(either_url):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(Household(either_url)) for _ in range(2)]


async def test_each_process_reads_what_the_other_wrote_as_a_list_grows_and_shrinks(homes):
    id = (await homes[0].parts.series.open(signed_up(0, System.SWISS))).series.id
    for step, count in enumerate((16, 17, 50, 32, 3, 16, 40)):
        people = [
            Person(number, f"P{number}" if number < 20 else f"Q{step}") for number in range(1, count + 1)
        ]

        def replace_all(tournament, now, people=people):
            tournament.entrants.clear()
            for person in people:
                rules.join(tournament, person)

        await homes[step % 2].parts.series.change(id, Tournament, replace_all)
        for home in homes:
            assert list((await home.parts.series_store.load(id)).series.people.values()) == people


async def test_a_tournament_that_was_stored_whole_is_paged_and_erased_from(homes):
    parts, whole = homes[0].parts, signed_up(20, System.ROUND_ROBIN)
    whole.entrants[19].person = Person(119, "Zelda")
    rules.start(whole, NOW, quick=False)
    whole.id = (await parts.series.open(signed_up(0, System.SWISS))).series.id
    as_before = update(tables.series).values(body=msgspec.json.encode(whole))
    await parts.database.write(lambda each: each.execute(as_before).close())

    async def pages():
        return await parts.database.read(lambda each: each.scalars(select(tables.series_pages.c.body)).all())

    await parts.series.change(whole.id, Tournament, lambda tournament, now: None)
    found = (await homes[1].parts.series_store.load(whole.id)).series
    assert (found.entrants, found.fixtures) == (whole.entrants, whole.fixtures)
    assert b"Zelda" in b"".join(await pages())
    await parts.series.change(whole.id, Tournament, lambda tournament, now: rules.erase(tournament, 119, now))
    assert b"Zelda" not in b"".join(await pages())
    await parts.series_store.delete(whole.id)
    assert not await pages()
