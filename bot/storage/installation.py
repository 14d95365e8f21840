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
        row, given = installation.c, literal(running, BigInteger)
        last_sign = func.coalesce(row.alive_at, wall)
        silence = wall - last_sign
        counted = silence if tolerance is None else case((silence.between(0, tolerance), silence), else_=0)
        stored = last_sign - row.downtime + counted
        downtime = wall - case((stored > given, stored), else_=given)
        beat = update(installation).values(alive_at=wall, downtime=downtime).returning(row.downtime)
        return int(await self._database.write(lambda each: each.execute(beat).scalar_one()))

    async def commands_hash(self) -> str | None:
        async with self._database.reading() as connection:
            stored: str | None = await connection.scalar(select(installation.c.commands_hash))
        return stored

    async def set_commands_hash(self, digest: str) -> None:
        async with self._database.writing() as connection:
            await connection.execute(update(installation).values(commands_hash=digest))
