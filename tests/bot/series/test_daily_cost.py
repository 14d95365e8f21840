"""What one entrant of a daily challenge costs the database, with few others and with a thousand."""

import asyncio
from collections import Counter
from datetime import UTC, datetime

from sqlalchemy import Engine, event

from bot.client import create_bot
from bot.features.daily.entries import DailyEntries
from bot.matches.people import Person
from bot.settings import Settings
from bot.storage.migrating import migrate

SERVER, FIRST_ID, DIFFERENT_RESULTS = 1, 10**17, 20


def size(values):
    """Numbers count as eight bytes, so that longer ids make no difference."""
    if isinstance(values, list | tuple):
        return sum(map(size, values))
    return len(values) if isinstance(values, bytes | str) else 8


async def cost_of_an_entrant(parts, service, number):
    cost, watched = Counter(), set()

    def read(cursor, row):
        cost["bytes read"] += size(row)
        return row

    def count(connection, cursor, statement, parameters, context, many):
        cost.update({"statements": 1, "bytes written": size(parameters)})
        cursor.row_factory = read
        cursor.connection.set_progress_handler(lambda: cost.update(["SQLite steps"]), 1)
        watched.add(cursor.connection)

    person = Person(FIRST_ID + number, "Ana")
    event.listen(Engine, "before_cursor_execute", count)
    try:
        daily = await service.today(SERVER, "en", "ship")
        match = (await service.match_of(daily, person)).match
        while match.is_open:
            match = (
                await parts.matches.press(match.id, person, None, match.game.legal(match.state, 0)[0])
            ).match
        standing = await service.standing(daily, match)
        await parts.deadlines.run(match.id)
    finally:
        event.remove(Engine, "before_cursor_execute", count)
        for connection in watched:
            connection.set_progress_handler(None, 0)
    return standing.among, cost


async def crowd(parts, service, numbers):
    daily, entries = await service.today(SERVER, "en", "ship"), DailyEntries(parts.database)

    async def enter(number):
        loaded = await service.match_of(daily, Person(FIRST_ID + number, "Ben"))
        await entries.finish(daily.id, loaded.match.id, 1 + number % DIFFERENT_RESULTS)

    await asyncio.gather(*map(enter, numbers))


async def test_the_thousandth_entrant_costs_what_the_twenty_first_did(database_url, monkeypatch):
    monkeypatch.setattr("discord.utils.utcnow", lambda: datetime(2026, 3, 1, tzinfo=UTC))
    bot = create_bot(Settings.model_construct(database_url=database_url))
    parts, service = bot.services, bot.features["daily"].handlers[0].service
    parts.matches.new_seed = lambda: bytes(32)
    try:
        await migrate(parts.database)
        await crowd(parts, service, range(1, 21))
        few, early = await cost_of_an_entrant(parts, service, 21)
        await crowd(parts, service, range(22, 1000))
        many, late = await cost_of_an_entrant(parts, service, 1000)
    finally:
        await parts.close()
    assert (few, many) == (21, 1000)
    assert len(early) == 4 and late["statements"] == early["statements"]
    # A match's body names its own id, which has two more digits.
    assert all(late[kind] < 1.02 * early[kind] for kind in early)
