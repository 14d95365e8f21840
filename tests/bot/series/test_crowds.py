import asyncio

from bot.features.tournament import rules
from bot.features.tournament.model import System, Tournament
from bot.matches.people import Person
from tests.bot.household import Household
from tests.bot.series.tournaments import signed_up


async def test_forty_changes_at_once_are_all_made(database_url):
    async with Household(database_url) as home:
        service = home.parts.series
        id = (await service.open(signed_up(0, System.SWISS))).series.id

        async def join(number):
            await service.change(id, Tournament, lambda series, now: rules.join(series, Person(number, "P")))

        await asyncio.gather(*map(join, range(1, 41)))
        assert len((await home.parts.series_store.load(id)).series.people) == 40
