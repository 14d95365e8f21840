"""Finding and deleting the rows that name one person."""

from sqlalchemy import delete, select

from bot.matches.ratings import Scope, Standing
from bot.storage.database import Database
from bot.storage.results import read_standing
from bot.storage.tables import feature_data, people, placings, seats, standings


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

    async def delete(self, person_id: int) -> None:
        """Delete all but their part in matches and series, which belong to others too."""
        async with self._database.writing() as connection:
            for column in (
                placings.c.person_id,
                standings.c.person_id,
                feature_data.c.person_id,
                people.c.id,
            ):
                await connection.execute(delete(column.table).where(column == person_id))
