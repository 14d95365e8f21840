"""Entering results, each exactly once."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from sqlalchemy import ColumnElement, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.matches import ratings
from bot.matches.model import Match
from bot.matches.ratings import OVERALL, Standing, Standings
from bot.matches.results import Outcome, outcome_of
from bot.storage.database import Database
from bot.storage.servers import lock_server
from bot.storage.tables import matches, placings, results, standings

read_standing = msgspec.json.Decoder(Standing).decode


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def enter(self, match: Match) -> None:
        """Add a match to the ratings, unless it is private or has no result."""
        if match.result is not None and not match.private:
            await self.enter_outcome(match.guild_id, outcome_of(match))

    async def enter_outcome(self, guild_id: int, outcome: Outcome) -> None:
        """Add an outcome to the ratings, unless one has been entered under its match's id before."""
        entered = select(results.c.number).where(results.c.match_id == outcome.match_id)
        theirs = (
            (standings.c.guild_id == guild_id)
            & standings.c.scope.in_([outcome.game_id, OVERALL])
            & standings.c.person_id.in_([person.id for person in outcome.people if person])
        )
        async with self._database.writing() as connection:
            await lock_server(connection, guild_id)
            if not await connection.scalar(entered):
                await _enter(connection, guild_id, [outcome], await _take_out(connection, theirs))

    async def servers(self) -> list[int]:
        async with self._database.reading() as connection:
            return list(await connection.scalars(select(matches.c.guild_id).distinct()))

    async def over_in(self, guild_id: int) -> list[int]:
        """A server's matches that are over, in the order in which they were counted."""
        query = (
            select(matches.c.id)
            .outerjoin(results)
            .where(matches.c.guild_id == guild_id, ~matches.c.is_open)
            .order_by(results.c.number.nulls_last(), matches.c.id)
        )
        async with self._database.reading() as connection:
            return list(await connection.scalars(query))

    async def start_afresh(self, guild_id: int, outcomes: Sequence[Outcome]) -> None:
        """Replace all of a server's figures, in one transaction."""
        async with self._database.writing() as connection:
            await lock_server(connection, guild_id)
            for table in (results, standings):
                await connection.execute(delete(table).where(table.c.guild_id == guild_id))
            await _enter(connection, guild_id, outcomes, defaultdict(Standing))


async def _take_out(connection: AsyncConnection, which: ColumnElement[bool]) -> Standings:
    taken = await connection.execute(delete(standings).where(which).returning(standings))
    return defaultdict(Standing, {(row.scope, row.person_id): read_standing(row.body) for row in taken})


async def _enter(
    connection: AsyncConnection, guild_id: int, outcomes: Sequence[Outcome], known: Standings
) -> None:
    latest = await connection.scalar(select(func.max(results.c.number)).where(results.c.guild_id == guild_id))
    result_rows, placing_rows = [], []
    for number, outcome in enumerate(outcomes, (latest or 0) + 1):
        which = {"match_id": outcome.match_id, "guild_id": guild_id, "number": number}
        result_rows.append(which | {"game_id": outcome.game_id})
        placing_rows += [which | placing._asdict() for placing in ratings.count(outcome, known)]
    standing_rows = [
        {
            "guild_id": guild_id,
            "scope": scope,
            "person_id": person_id,
            "merit": standing.merit,
            "body": msgspec.json.encode(standing),
        }
        for (scope, person_id), standing in known.items()
    ]
    for table, rows in ((results, result_rows), (placings, placing_rows), (standings, standing_rows)):
        if rows:
            await connection.execute(insert(table), rows)
