"""The nights that are under way. One that is over is forgotten once its podium has been shown."""

from collections.abc import Callable
from typing import Any, TypeAlias

import msgspec
from sqlalchemy import ColumnElement, delete, insert, select, true, update

from bot.matches.night.model import Night
from bot.matches.time import Clock, Instant
from bot.storage.database import Database
from bot.storage.tables import nights
from games.core.types import Refusal

NightChange: TypeAlias = Callable[[Night, Instant], None]

ATTEMPTS = 12

_decode = msgspec.json.Decoder(Night).decode


class NightStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.on_work: Callable[[int], None] = lambda at: None
        """Told whenever a night will need delivering."""

    async def add(self, night: Night) -> None:
        row = insert(nights).values(guild_id=night.guild_id, **_columns(night)).returning(nights.c.id)
        async with self._database.writing() as connection:
            night.id = (await connection.execute(row)).scalar_one()
        self._announce(night)

    async def change(self, night_id: int, change: NightChange) -> Night:
        """Commit a change, on top of whatever others have changed meanwhile."""
        for _ in range(ATTEMPTS):
            found = await self._where(nights.c.id == night_id)
            if not found:
                raise Refusal("night-over")
            night = found[0]
            unchanged = (nights.c.id == night_id) & (nights.c.version == night.version)
            night.version += 1
            change(night, self._clock.now())
            async with self._database.writing() as connection:
                saved = await connection.execute(update(nights).where(unchanged).values(_columns(night)))
            if saved.rowcount:
                self._announce(night)
                return night
        raise Refusal("busy")

    async def forget(self, night_id: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(nights).where(nights.c.id == night_id))

    async def in_server(self, guild_id: int) -> list[Night]:
        return await self._where(nights.c.guild_id == guild_id)

    async def naming(self, person_id: int) -> list[Night]:
        """In any server. It reads every night, which is rare enough to need no index."""
        return [night for night in await self._where(true()) if night.find(person_id) is not None]

    async def soonest(self, most: int) -> list[tuple[int, int]]:
        """The ids of the nights that fall due first, each with its time."""
        query = select(nights.c.id, nights.c.due_at).where(nights.c.due_at.is_not(None))
        async with self._database.reading() as connection:
            rows = await connection.execute(query.order_by(nights.c.due_at).limit(most))
            return [(row.id, row.due_at) for row in rows]

    async def put_aside(self, night_id: int, until: int) -> None:
        """For a night that cannot even be read, so that it holds up no other."""
        async with self._database.writing() as connection:
            await connection.execute(update(nights).where(nights.c.id == night_id).values(due_at=until))

    async def _where(self, condition: ColumnElement[bool]) -> list[Night]:
        async with self._database.reading() as connection:
            rows = await connection.execute(select(nights.c.id, nights.c.body).where(condition))
            return [msgspec.structs.replace(_decode(row.body), id=row.id) for row in rows]

    def _announce(self, night: Night) -> None:
        if night.due_at is not None:
            self.on_work(night.due_at)


def _columns(night: Night) -> dict[str, Any]:
    return {"version": night.version, "due_at": night.due_at, "body": msgspec.json.encode(night)}
