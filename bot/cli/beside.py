"""Working on the bot's database from another process, whether the bot runs or not."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from bot.client import create_bot
from bot.delivery.sources import Housekeeping
from bot.errors import SetupError
from bot.matches.time import SECOND, Clock
from bot.parts import Parts
from bot.settings import load_settings
from bot.storage.migrating import migrate
from bot.storage.tables import installation

LOOK_EVERY = 20 * SECOND
STOPPED_AFTER = 3 * LOOK_EVERY


def looking_for_changes(clock: Clock) -> Housekeeping:
    """Wakes an idle bot, which then gives a sign of life and finds what another process has stored."""

    async def next_look() -> int:
        return clock.now().running + LOOK_EVERY

    return Housekeeping("look for changes", next_look, clock)


@asynccontextmanager
async def stored_parts() -> AsyncIterator[Parts]:
    """The parts of a bot, on its running time. They give no sign of life, which would hide an outage."""
    # Never started, but with its features, which have a say in an erasure.
    parts = create_bot(load_settings()).services
    clock = parts.clock
    try:
        if (file := parts.database.file) and not file.is_file():
            raise SetupError(f"There is no database {file}. Run this where the bot runs.")
        await migrate(parts.database)
        async with parts.database.reading() as connection:
            row = (await connection.execute(select(installation))).one()
        silence = clock.now().wall - row.alive_at if row.alive_at else 0
        # A stopped bot takes the silence off its clock when it starts.
        clock.downtime = row.downtime + (0 if 0 <= silence <= STOPPED_AFTER else silence)
        yield parts
    except DBAPIError as error:
        raise SetupError(
            f"The database failed ({error.orig}). Run `parlour doctor`, then try again."
        ) from error
    finally:
        await parts.close()
