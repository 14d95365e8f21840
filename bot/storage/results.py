"""Entering results, each exactly once."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Container, Mapping, Sequence
from contextlib import suppress

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from bot.matches import ratings
from bot.matches.model import NO_SERVER, Match
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.ratings import Standing, Standings
from bot.matches.results import Outcome, outcome_of
from bot.storage.database import Database
from bot.storage.documents import Steps
from bot.storage.servers import server_lock
from bot.storage.tables import installation, matches, placings, results, standings

read_standing = msgspec.json.Decoder(Standing).decode
read_outcome = msgspec.json.Decoder(Outcome).decode
_read_outbox = msgspec.json.Decoder(Outbox).decode


def encoded_outcome(outcome: Outcome) -> bytes:
    """An outcome as it is stored, with no more of each person than an id and a name."""
    people = [person and Person(person.id, person.name) for person in outcome.people]
    return msgspec.json.encode(outcome._replace(people=people))


class ResultStore:
    def __init__(
        self, database: Database, listeners: Sequence[Callable[[int], Awaitable[None]]] = ()
    ) -> None:
        self._database = database
        self.listeners = list(listeners)
        """Each is given the server's id after a result, also after a repeated one."""

    async def enter(self, match: Match) -> None:
        """Add a match to the ratings, unless it is private, has no result or has been entered before."""
        if match.has_own_result:
            await self._enter_once(match.guild_id, outcome_of(match), stored=())

    async def enter_outcome(self, guild_id: int, outcome: Outcome) -> None:
        """Add and store an outcome of several matches, once, under the id of one of them."""
        await self._enter_once(guild_id, outcome, stored=[outcome.match_id])

    async def _enter_once(self, guild_id: int, outcome: Outcome, stored: Container[int]) -> None:
        entered = select(results.c.number).where(results.c.match_id == outcome.match_id)
        theirs = (
            (standings.c.guild_id == guild_id)
            & standings.c.scope.in_(ratings.scopes_of(outcome))
            & standings.c.person_id.in_([person.id for person in outcome.people if person])
        )

        def work(connection: Connection) -> None:
            _lock(connection, guild_id)
            if not connection.scalar(entered):
                channels = _channels(connection, matches.c.id == outcome.match_id)
                _enter(connection, guild_id, [outcome], _take_out(connection, theirs), channels, stored)

        await self._database.write(work)
        for listener in self.listeners:
            await listener(guild_id)

    def marking(self, match: Match) -> Steps:
        """The steps that note on a match's result, if it has been entered, whether it is overturned."""
        mark = update(results).where(results.c.match_id == match.id).values(overturned=match.overturned)
        return lambda transaction: transaction.connection.execute(mark).close()

    async def stored_outcomes(self, guild_id: int) -> dict[int, Outcome]:
        """What `enter_outcome` was given in a server, by the id of the match."""
        async with self._database.reading() as connection:
            return await connection.run_sync(_stored, guild_id)

    async def servers(self) -> list[int]:
        async with self._database.reading() as connection:
            return list(await connection.scalars(select(matches.c.guild_id).distinct()))

    async def over_in(self, guild_id: int) -> list[int]:
        """A server's matches that are over, in the order in which they were counted."""
        query = (
            select(matches.c.id)
            .outerjoin(results)
            .where(matches.c.guild_id == guild_id, ~matches.c.is_open | results.c.number.is_not(None))
            .order_by(results.c.number.nulls_last(), matches.c.id)
        )
        async with self._database.reading() as connection:
            return list(await connection.scalars(query))

    async def start_afresh(self, guild_id: int, outcomes: Sequence[Outcome]) -> None:
        """Replace all of a server's figures, in one transaction."""

        def work(connection: Connection) -> None:
            _lock(connection, guild_id)
            stored = _stored(connection, guild_id)
            channels = _channels(connection, matches.c.guild_id == guild_id)
            for table in (results, standings):
                connection.execute(delete(table).where(table.c.guild_id == guild_id))
            _enter(connection, guild_id, outcomes, defaultdict(Standing), channels, stored)

        await self._database.write(work)


def _lock(connection: Connection, guild_id: int) -> None:
    if guild_id == NO_SERVER:
        # A row among the servers would be taken for one that has removed the bot, and be purged.
        connection.execute(update(installation).values(downtime=installation.c.downtime))
    else:
        connection.execute(server_lock(connection.dialect, guild_id))


def _stored(connection: Connection, guild_id: int) -> dict[int, Outcome]:
    query = select(results.c.outcome).where(results.c.guild_id == guild_id, results.c.outcome.is_not(None))
    return {each.match_id: each for each in map(read_outcome, connection.scalars(query))}


def _channels(connection: Connection, which: ColumnElement[bool]) -> dict[int, int]:
    """Where some matches were played, by their id."""
    found = {}
    for id, posts in connection.execute(select(matches.c.id, matches.c.posts).where(which)):
        with suppress(msgspec.DecodeError):
            found[id] = _read_outbox(posts).channel_id
    return found


def _take_out(connection: Connection, which: ColumnElement[bool]) -> Standings:
    taken = connection.execute(delete(standings).where(which).returning(standings))
    return defaultdict(Standing, {(row.scope, row.person_id): read_standing(row.body) for row in taken})


def _enter(
    connection: Connection,
    guild_id: int,
    outcomes: Sequence[Outcome],
    known: Standings,
    channels: Mapping[int, int],
    stored: Container[int],
) -> None:
    latest = connection.scalar(select(func.max(results.c.number)).where(results.c.guild_id == guild_id))
    result_rows, placing_rows = [], []
    for number, outcome in enumerate(outcomes, (latest or 0) + 1):
        which = {"match_id": outcome.match_id, "guild_id": guild_id, "number": number}
        details = {
            "game_id": outcome.variant or outcome.game_id,
            "overturned": outcome.overturned,
            "channel_id": channels.get(outcome.match_id, 0),
            "outcome": encoded_outcome(outcome) if outcome.match_id in stored else None,
        }
        result_rows.append(which | details)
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
            connection.execute(insert(table), rows)
