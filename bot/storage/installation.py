"""The few facts that belong to the installation as a whole."""

from sqlalchemy import BigInteger, case, func, literal, select, update

from bot.storage.database import Database
from bot.storage.tables import installation


class Installation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, wall: int, tolerance: int | None, running: int = 0) -> int:
        """Give a sign of life, and return the total downtime.

        The running time goes on from that of the last sign, or from `running` if that is later.
        The silence since that sign counts as running time only if it is within `tolerance`.
        """
        row, given, now = installation.c, literal(running, BigInteger), literal(wall, BigInteger)
        silence = now - row.alive_at
        counted = silence if tolerance is None else case((silence.between(0, tolerance), silence), else_=0)
        # Before there was `running_at`, running time followed a wall clock that was set back.
        by_the_wall = case((silence > 0, row.alive_at), else_=now) - row.downtime
        stored = func.coalesce(row.running_at, by_the_wall) + func.coalesce(counted, 0)
        latest = case((stored > given, stored), else_=given)
        values = {"alive_at": now, "running_at": latest, "downtime": now - latest}
        beat = update(installation).values(values).returning(row.downtime)
        return int(await self._database.write(lambda each: each.execute(beat).scalar_one()))

    async def commands_hash(self) -> str | None:
        async with self._database.reading() as connection:
            stored: str | None = await connection.scalar(select(installation.c.commands_hash))
        return stored

    async def set_commands_hash(self, digest: str) -> None:
        async with self._database.writing() as connection:
            await connection.execute(update(installation).values(commands_hash=digest))
