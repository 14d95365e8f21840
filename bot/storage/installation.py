"""The few facts that belong to the installation as a whole."""

from sqlalchemy import case, select, update

from bot.storage.database import Database
from bot.storage.tables import installation


class Installation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, wall: int, tolerance: int | None) -> int:
        """Give a sign of life, and return the total downtime. A silence beyond `tolerance` is added to it."""
        beat = update(installation).values(alive_at=wall)
        if tolerance is not None:
            silence = wall - installation.c.alive_at
            beat = beat.values(
                downtime=installation.c.downtime + case((silence > tolerance, silence), else_=0)
            )
        async with self._database.writing() as connection:
            return int((await connection.execute(beat.returning(installation.c.downtime))).scalar_one())

    async def commands_hash(self) -> str | None:
        async with self._database.reading() as connection:
            stored: str | None = await connection.scalar(select(installation.c.commands_hash))
        return stored

    async def set_commands_hash(self, digest: str) -> None:
        async with self._database.writing() as connection:
            await connection.execute(update(installation).values(commands_hash=digest))
