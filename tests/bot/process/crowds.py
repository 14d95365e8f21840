"""Many people in one channel, who press at the same instant."""

import asyncio
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy import func, select

from bot.bench.load import delivered
from bot.matches.time import Clock
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.series_store import SeriesStore
from bot.storage.work import LEASE
from tests.bot import template
from tests.bot.process.forking import ForkedBot
from tests.bot.process.users import PATIENCE, User, stand_in

MANAGERS = 3


class Stores(NamedTuple):
    database: Database
    matches: MatchStore
    series: SeriesStore


@asynccontextmanager
async def crowded(url, folder, count):
    """The bot's stores and the people, of whom the first few are managers. Nothing may go wrong meanwhile."""
    await template.prepare(url)
    database = Database(url)
    try:
        async with stand_in(calls_a_second=500) as discord, ForkedBot(discord, url, folder) as bot:
            first = User.new(discord)
            people = [first, *(first.friend() for _ in range(count - 1))]
            discord.interactions.managers.update(each.id for each in people[:MANAGERS])
            yield Stores(database, MatchStore(database), SeriesStore(database)), people
            assert "ERROR" not in bot.log, bot.log
            assert not discord.complaints
    finally:
        await database.close()


async def at_once(stores, presses):
    """What each press has shown, once the bot has done all that follows from them."""
    done = await asyncio.gather(*presses)
    assert all(each.latest or each.refused for each in done)
    await at_rest(stores)
    return [each.latest for each in done if each.latest]


async def at_rest(stores):
    series = tables.series.c
    soon = func.min(series.due_at), func.min(series.show_at), func.min(tables.matches.c.due_at)
    async with asyncio.timeout(PATIENCE):
        while True:
            await delivered(stores.database, PATIENCE)
            async with stores.database.reading() as connection:
                due = [await connection.scalar(select(each)) for each in soon]
            # Work that has been taken up is due again when its lease ends.
            if all(at is None or at > Clock().now().wall + LEASE for at in due):
                return await delivered(stores.database, PATIENCE)
            await asyncio.sleep(0.05)


def the_one_with(user, text):
    (found,) = [each for each in user.channel if text in each.text]
    return found


def confirm(user, question):
    return user.use(question, next(part for part in question.parts if "custom_id" in part))
