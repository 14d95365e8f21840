"""What is kept about people and servers, outside any match."""

from collections.abc import Mapping
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Column, Connection, Select, bindparam, exists, or_, select

from bot.matches.people import Preferences, ServerSettings
from bot.storage.database import Database
from bot.storage.rings import Rings
from bot.storage.tables import people, placings, seats, servers
from bot.storage.upsert import upsert

T = TypeVar("T", bound=Struct)


class Mailbox(Struct, frozen=True, omit_defaults=True):
    """How to reach someone by DM."""

    channel_id: int | None = None
    closed_until: int = 0
    """The wall time before which no DM is tried, because one was refused."""
    advised: bool = False
    """They have been told how to open their DMs."""
    asked_zone: bool = False
    """They have been asked for their time zone."""


class SettingsStore:
    def __init__(self, database: Database, *, rings_in_batches: bool = False) -> None:
        self._database = database
        self.rings = Rings(database, in_batches=rings_in_batches)

    async def preferences(self, person_id: int) -> Preferences:
        return await self._get(people.c.preferences, person_id, Preferences)

    async def set_preferences(self, person_id: int, preferences: Preferences) -> None:
        await self._database.put(people, person_id, preferences=msgspec.json.encode(preferences))

    async def change_preferences(self, person_id: int, **fields: object) -> Preferences:
        return await self._change(people.c.preferences, person_id, Preferences, fields)

    async def mailbox(self, person_id: int) -> Mailbox:
        return await self._get(people.c.mailbox, person_id, Mailbox)

    async def set_mailbox(self, person_id: int, mailbox: Mailbox) -> None:
        await self._database.put(people, person_id, mailbox=msgspec.json.encode(mailbox))

    async def has_used_the_bot(self, person_id: int) -> bool:
        """Whether they have a setting, a seat or a result. An invitation is none of these."""
        traces = (
            exists().where(people.c.id == person_id),
            exists().where(seats.c.person_id == person_id, seats.c.is_open),
            exists().where(placings.c.person_id == person_id),
        )
        return bool(await self._database.read(lambda each: each.scalar(select(or_(*traces)))))

    async def change_mailbox(self, person_id: int, **fields: object) -> None:
        await self._change(people.c.mailbox, person_id, Mailbox, fields)

    async def server(self, guild_id: int) -> ServerSettings:
        return await self._get(servers.c.settings, guild_id, ServerSettings)

    async def set_server(self, guild_id: int, settings: ServerSettings) -> None:
        await self._database.put(servers, guild_id, settings=msgspec.json.encode(settings))

    async def set_removed(self, guild_id: int, removed_at: int | None) -> None:
        await self._database.put(servers, guild_id, removed_at=removed_at)

    async def _change(
        self, column: Column[bytes], row_id: int, kind: type[T], fields: Mapping[str, object]
    ) -> T:
        """Set some fields of a stored value, and keep whatever another change has done to the others."""
        table = column.table

        def work(connection: Connection) -> T:
            # Writing first locks the row, in either database.
            connection.execute(upsert(connection.dialect, table, "id").values(id=row_id))
            stored = connection.scalar(_by_id(column), {"id": row_id})
            value = replace(msgspec.json.decode(stored, type=kind) if stored else kind(), **fields)
            connection.execute(
                table.update().where(table.c.id == row_id).values({column: msgspec.json.encode(value)})
            )
            return value

        return await self._database.write(work)

    async def _get(self, column: Column[bytes], row_id: int, kind: type[T]) -> T:
        stored = await self._database.read(lambda each: each.scalar(_by_id(column), {"id": row_id}))
        return msgspec.json.decode(stored, type=kind) if stored else kind()


@cache
def _by_id(column: Column[bytes]) -> Select[bytes]:
    return select(column).where(column.table.c.id == bindparam("id"))
