"""Which servers have the bot, and the end of the data of those that have removed it."""

from collections.abc import Callable

import msgspec
from sqlalchemy import Dialect, Executable, LargeBinary, delete, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.matches.outbox import Outbox, installed_server_of
from bot.matches.people import KEPT_AFTER_REMOVAL
from bot.matches.time import Clock
from bot.storage.database import Database
from bot.storage.tables import feature_data, matches, series, servers, standings
from bot.storage.upsert import upsert

AT_ONCE = 200
"""How many matches one transaction deletes, so that nobody's move waits long for it."""


def server_lock(dialect: Dialect, guild_id: int) -> Executable:
    """A statement that makes other transactions that run it wait for this one, in any process."""
    return upsert(dialect, servers, removed_at=servers.c.removed_at).values(id=guild_id)


async def lock_server(connection: AsyncConnection, guild_id: int) -> None:
    await connection.execute(server_lock(connection.dialect, guild_id))


class RemovedServers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._is_ours: Callable[[int], bool] = lambda guild_id: False
        """Until the roll has been taken, any server may have come back, so none is purged."""

    async def take_roll(self, present: Callable[[], set[int]], is_ours: Callable[[int], bool]) -> None:
        """Catch up on who came and went while the bot was down, among the servers of this process."""
        wall = self._clock.now().wall
        async with self._database.writing() as connection:
            members = await connection.scalars(select(servers.c.id).where(servers.c.removed_at.is_(None)))
            known, here = set(filter(is_ours, members)), present()
            rows = [{"id": each, "removed_at": None if each in here else wall} for each in known ^ here]
            if rows:
                await connection.execute(upsert(connection.dialect, servers, "removed_at"), rows)
        self._is_ours = is_ours

    async def purge_some(self) -> int | None:
        """Delete a part of what is overdue, and return the running time at which there is more to do."""
        removed = select(servers.c.id, servers.c.removed_at).where(servers.c.removed_at.is_not(None))
        async with self._database.reading() as connection:
            rows = await connection.execute(removed.order_by(servers.c.removed_at))
            first = next((row for row in rows.all() if self._is_ours(row.id)), None)
        if first is None:
            return None
        now, due_at = self._clock.now(), int(first.removed_at) + KEPT_AFTER_REMOVAL
        if due_at <= now.wall:
            async with self._database.writing() as connection:
                await lock_server(connection, first.id)
                if (await connection.execute(removed.where(servers.c.id == first.id))).first() == first:
                    await _delete_some(connection, first.id)
        return due_at - now.downtime


async def _delete_some(connection: AsyncConnection, guild_id: int) -> None:
    """Delete a part of a server's data. Its own row goes last, so that after a crash the rest is found."""
    for table in (series, standings, feature_data):
        await connection.execute(delete(table).where(table.c.guild_id == guild_id))
    some = select(matches.c.id).where(matches.c.guild_id == guild_id).limit(AT_ONCE)
    if not (await connection.execute(delete(matches).where(matches.c.id.in_(some)))).rowcount:
        await _close_places_in(connection, guild_id)
        await connection.execute(delete(servers).where(servers.c.id == guild_id))


async def _close_places_in(connection: AsyncConnection, guild_id: int) -> None:
    """Forget a server's channels in the matches that were joined from it."""
    named = literal(f'"guild_id":{guild_id}'.encode(), LargeBinary)
    is_sqlite = connection.dialect.name == "sqlite"
    position = (
        func.instr(matches.c.posts, named) if is_sqlite else func.pg_catalog.position(matches.c.posts, named)
    )
    for id, stored in await connection.execute(select(matches.c.id, matches.c.posts).where(position > 0)):
        posts = msgspec.json.decode(stored, type=Outbox)
        for place in posts.places:
            if installed_server_of(place, 0) == guild_id:
                posts.close(place)
        await connection.execute(
            update(matches).where(matches.c.id == id).values(posts=msgspec.json.encode(posts))
        )
