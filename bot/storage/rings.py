"""Who has been rung and has not come back since, so that further calls can arrive silently."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from bot.matches.time import DAY
from bot.storage.database import Database
from bot.storage.tables import people, seats
from bot.storage.upsert import upsert

RINGS_AGAIN_AFTER = 7 * DAY

_PERSON = bindparam("person", type_=people.c.id.type)
_OPEN_MATCHES = select(func.count()).where(seats.c.person_id == _PERSON, seats.c.is_open)
_STANDING = select(
    _OPEN_MATCHES.scalar_subquery(),
    *(
        select(each).where(people.c.id == _PERSON).scalar_subquery()
        for each in people.c["rung_for", "rung_at"]
    ),
)
_CLEAR = (
    update(people)
    .where(people.c.id == _PERSON, people.c.rung_at.is_not(None))
    .values(rung_for=None, rung_at=None)
)


class _Ring(NamedTuple):
    call: str
    wall: int


class Rings:
    def __init__(self, database: Database, *, in_batches: bool = False) -> None:
        """`in_batches`, changes wait for `save`, so that they cost a move no write.

        If a crash comes first, one call rings that need not have, or one arrives silently.
        """
        self._database, self._in_batches = database, in_batches
        self._unsaved: dict[int, _Ring | None] = {}
        """`None` for somebody who has come back."""

    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    async def has_several_matches(self, person_id: int) -> bool:
        count = await self._database.read(lambda each: each.scalar(_OPEN_MATCHES, {"person": person_id}))
        return (count or 0) > 1

    async def take(self, person_id: int, call: str, wall: int) -> bool:
        """Whether a call may ring, which makes it the one that has. Asking again gives the same answer."""
        open_matches, rung_for, rung_at = await self._database.read(
            lambda each: each.execute(_STANDING, {"person": person_id}).one()
        )
        if open_matches <= 1:
            return True
        last = self._unsaved.get(person_id, None if rung_at is None else _Ring(rung_for, rung_at))
        if last and last.call != call and last.wall >= wall - RINGS_AGAIN_AFTER:
            return False
        await self._note(person_id, _Ring(call, wall))
        return True

    async def note_return(self, person_id: int) -> None:
        await self._note(person_id, None)

    async def _note(self, person_id: int, ring: _Ring | None) -> None:
        self._unsaved[person_id] = ring
        if not self._in_batches:
            await self.save()

    async def save(self) -> None:
        saved = self._unsaved.copy()
        back = [{"person": id} for id, ring in saved.items() if not ring]
        rung = [{"id": id, "rung_for": ring.call, "rung_at": ring.wall} for id, ring in saved.items() if ring]

        def work(connection: Connection) -> None:
            ring = upsert(connection.dialect, people, "rung_for", "rung_at")
            for statement, rows in ((_CLEAR, back), (ring, rung)):
                if rows:
                    connection.execute(statement, rows)

        if saved:
            await self._database.write(work, durable=False)
            self._unsaved = dict(self._unsaved.items() - saved.items())
