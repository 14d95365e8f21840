"""Who has been rung and has not come back since, so that further calls can arrive silently."""

from sqlalchemy import bindparam, func, select, update

from bot.matches.time import DAY
from bot.storage.database import Database
from bot.storage.tables import people, seats
from bot.storage.upsert import upsert

RINGS_AGAIN_AFTER = 7 * DAY

_RUNG = select(people.c.rung_at).where(people.c.id == bindparam("person"))
_OPEN_MATCHES = select(func.count()).where(seats.c.person_id == bindparam("person"), seats.c.is_open)


class Rings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def has_several_matches(self, person_id: int) -> bool:
        count = await self._database.read(lambda each: each.scalar(_OPEN_MATCHES, {"person": person_id}))
        return (count or 0) > 1

    async def take(self, person_id: int, call: str, wall: int) -> bool:
        """Whether a call may ring, which makes it the one that has. Asking again gives the same answer."""
        if not await self.has_several_matches(person_id):
            return True
        ring = {"rung_for": call, "rung_at": wall}
        is_free = people.c.rung_at.is_(None) | (people.c.rung_at < wall - RINGS_AGAIN_AFTER)
        may_ring = is_free | (people.c.rung_for == call)
        take = upsert(self._database.engine.dialect, people, *ring, where=may_ring).values(
            id=person_id, **ring
        )
        return await self._database.write(lambda each: each.scalar(take.returning(people.c.id))) is not None

    async def note_return(self, person_id: int) -> None:
        if await self._database.read(lambda each: each.scalar(_RUNG, {"person": person_id})):
            clear = update(people).where(people.c.id == person_id).values(rung_for=None, rung_at=None)
            await self._database.write(lambda each: each.execute(clear).close())
