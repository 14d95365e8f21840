"""The entrants of daily challenges. Nothing here reads or writes more for having more of them."""

from typing import NamedTuple

from sqlalchemy import func, insert, select, update

from bot.storage.database import Database
from bot.storage.documents import Steps, Transaction
from bot.storage.tables import daily_entries, daily_tallies, matches, series
from bot.storage.upsert import upsert

entry, tally = daily_entries.c, daily_tallies.c


class Rank(NamedTuple):
    place: int
    among: int
    """How many have finished."""


class Entry(NamedTuple):
    series_id: int
    match_id: int
    is_open: bool


class DailyEntries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, transaction: Transaction, series_id: int, person_id: int, match_id: int) -> None:
        """Note a person's one try. A second raises `IntegrityError`."""
        row = {"series_id": series_id, "person_id": person_id, "match_id": match_id}
        transaction.connection.execute(insert(daily_entries), row)

    async def match_id(self, series_id: int, person_id: int) -> int | None:
        query = select(entry.match_id).where(entry.series_id == series_id, entry.person_id == person_id)
        found: int | None = await self._database.read(lambda each: each.scalar(query))
        return found

    async def latest(self, guild_id: int, person_id: int, most: int) -> list[Entry]:
        """A person's latest tries in a server, the newest first."""
        query = (
            select(entry.series_id, entry.match_id, matches.c.is_open)
            .join_from(daily_entries, matches)
            .where(entry.person_id == person_id, matches.c.guild_id == guild_id)
            .order_by(entry.match_id.desc())
        )
        return await self._database.read(lambda each: list(map(Entry._make, each.execute(query.limit(most)))))

    async def open_challenges_of(self, person_id: int) -> list[int]:
        query = select(entry.series_id).join(series).where(entry.person_id == person_id, series.c.is_open)
        return await self._database.read(lambda each: list(each.scalars(query)))

    async def has_open_tries(self, series_id: int) -> bool:
        query = select(entry.match_id).join(matches).where(entry.series_id == series_id, matches.c.is_open)
        return bool(await self._database.read(lambda each: each.scalar(query.limit(1))))

    async def finish(self, series_id: int, match_id: int, merit: int) -> None:
        steps = self.finishing(series_id, match_id, merit)
        await self._database.write(lambda each: steps(Transaction(each, [])))

    def finishing(self, series_id: int, match_id: int, merit: int) -> Steps:
        """The steps that count a finished match. Doing so again changes nothing."""
        note = update(daily_entries).where(entry.match_id == match_id, entry.merit.is_(None))
        one_more = upsert(self._database.engine.dialect, daily_tallies, people=tally.people + 1)
        count = one_more.values(series_id=series_id, merit=merit, people=1)

        def steps(transaction: Transaction) -> None:
            if transaction.connection.execute(note.values(merit=merit)).rowcount:
                transaction.connection.execute(count)

        return steps

    async def rank(self, series_id: int, merit: int) -> Rank:
        """From the tallies, which have a row for each different result and not for each person."""
        people = func.sum(tally.people)
        query = select(people.filter(tally.merit > merit), people).where(tally.series_id == series_id)
        ahead, among = await self._database.read(lambda each: each.execute(query).one())
        return Rank(1 + (ahead or 0), among or 0)

    async def best(self, series_id: int, most: int) -> list[int]:
        """The ids of the best matches. Of equal ones, that which began first comes first."""
        query = select(entry.match_id).where(entry.series_id == series_id, entry.merit.is_not(None))
        async with self._database.reading() as connection:
            return list(
                await connection.scalars(query.order_by(entry.merit.desc(), entry.match_id).limit(most))
            )
