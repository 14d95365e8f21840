"""Small values that one feature keeps about a person, a server, or a person in a server."""

from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, delete, select

from bot.storage.database import Database
from bot.storage.documents import Steps, Transaction
from bot.storage.tables import feature_data
from bot.storage.upsert import upsert


class FeatureValue(Struct, omit_defaults=True):
    """A person's values are exported and erased with them, and a server's purged with it.

    Every field needs a default, and none may name another person, who could not be erased from it.
    """

    stored_as: ClassVar[str]


V = TypeVar("V", bound=FeatureValue)


class FeatureData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, kind: type[V], *, guild_id: int = 0, person_id: int = 0) -> V:
        query = select(feature_data.c.body).where(
            _rows(kind, guild_id), feature_data.c.person_id == person_id
        )
        body = await self._database.read(lambda each: each.scalar(query))
        return msgspec.json.decode(body, type=kind) if body else kind()

    async def put(self, value: FeatureValue, *, guild_id: int = 0, person_id: int = 0) -> None:
        steps = self.putting(value, guild_id=guild_id, person_id=person_id)
        await self._database.write(lambda each: steps(Transaction(each, [])))

    def putting(self, value: FeatureValue, *, guild_id: int = 0, person_id: int = 0) -> Steps:
        """The steps that store a value. The default takes no row."""
        kind, body = type(value), msgspec.json.encode(value)
        key = {"guild_id": guild_id, "name": kind.stored_as, "person_id": person_id}
        store = upsert(self._database.engine.dialect, feature_data, "body").values(**key, body=body)
        remove = delete(feature_data).where(_rows(kind, guild_id), feature_data.c.person_id == person_id)
        return lambda transaction: transaction.connection.execute(
            remove if value == kind() else store
        ).close()

    async def in_server(self, kind: type[V], guild_id: int) -> dict[int, V]:
        """Everybody's value in a server, by their id."""
        query = select(feature_data.c.person_id, feature_data.c.body).where(_rows(kind, guild_id))
        async with self._database.reading() as connection:
            return {id: msgspec.json.decode(body, type=kind) for id, body in await connection.execute(query)}

    async def of_person(self, person_id: int) -> list[dict[str, Any]]:
        """All of a person's values, as they are stored."""
        async with self._database.reading() as connection:
            rows = await connection.execute(select(feature_data).where(feature_data.c.person_id == person_id))
        return [
            {"name": row.name, "server": str(row.guild_id), "value": msgspec.json.decode(row.body)}
            for row in rows
        ]


def _rows(kind: type[FeatureValue], guild_id: int) -> ColumnElement[bool]:
    return (feature_data.c.guild_id == guild_id) & (feature_data.c.name == kind.stored_as)
