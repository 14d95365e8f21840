"""Finding and deleting the rows that name one person."""

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.matches.people import NOBODY
from bot.matches.ratings import OVERALL, Scope, Standing
from bot.storage.database import Database
from bot.storage.invitations import EVERYBODY
from bot.storage.results import encoded_outcome, read_outcome, read_standing
from bot.storage.tables import (
    daily_entries,
    feature_data,
    invitations,
    people,
    placings,
    refusals,
    results,
    seats,
    standings,
)


class PersonalRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def match_ids(self, person_id: int) -> list[int]:
        """Every match that names them, in any server, open or over."""
        query = select(seats.c.match_id).where(seats.c.person_id == person_id).order_by(seats.c.match_id)
        async with self._database.reading() as connection:
            return list(await connection.scalars(query))

    async def standings(self, person_id: int) -> list[tuple[int, Scope, Standing]]:
        async with self._database.reading() as connection:
            rows = await connection.execute(select(standings).where(standings.c.person_id == person_id))
            return [(row.guild_id, row.scope, read_standing(row.body)) for row in rows]

    async def ratings(self, person_id: int) -> dict[int, dict[Scope, int]]:
        """Their ratings after each rated match, by its id."""
        query = select(placings).where(placings.c.person_id == person_id, placings.c.rating.is_not(None))
        found: dict[int, dict[Scope, int]] = {}
        async with self._database.reading() as connection:
            for row in await connection.execute(query):
                found.setdefault(row.match_id, {})[row.scope] = row.rating
        return found

    async def invitations(self, person_id: int) -> dict[str, int]:
        """Their recent invitations and their refusals, as counts, since an export names nobody else."""
        sent = select(invitations.c.guest_id).where(invitations.c.sender_id == person_id)
        refusing = select(refusals.c.sender_id).where(refusals.c.guest_id == person_id)
        async with self._database.reading() as connection:
            guests, senders = list(await connection.scalars(sent)), set(await connection.scalars(refusing))
        return {
            "sent_lately": len(guests),
            "people_refused": len(senders - {EVERYBODY}),
            "refuses_all": EVERYBODY in senders,
        }

    async def delete(self, person_id: int) -> None:
        """Delete all but their part in matches and series, which belong to others too."""
        async with self._database.writing() as connection:
            await _unname(connection, person_id)
            for column in (
                placings.c.person_id,
                standings.c.person_id,
                feature_data.c.person_id,
                daily_entries.c.person_id,
                invitations.c.sender_id,
                invitations.c.guest_id,
                refusals.c.sender_id,
                refusals.c.guest_id,
                people.c.id,
            ):
                await connection.execute(delete(column.table).where(column == person_id))


async def _unname(connection: AsyncConnection, person_id: int) -> None:
    """Put nobody in their place in the stored outcomes."""
    theirs = (placings.c.person_id == person_id) & (placings.c.scope == OVERALL)
    query = select(results.c.outcome).join(placings).where(theirs, results.c.outcome.is_not(None))
    for outcome in map(read_outcome, await connection.scalars(query.with_for_update(of=results))):
        people = [NOBODY if each and each.id == person_id else each for each in outcome.people]
        body = encoded_outcome(outcome._replace(people=people))
        await connection.execute(
            update(results).where(results.c.match_id == outcome.match_id).values(outcome=body)
        )
