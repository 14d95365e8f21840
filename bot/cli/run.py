import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.beside import looking_for_changes
from bot.cli.notices import tell_host
from bot.client import create_bot
from bot.delivery.sources import Housekeeping
from bot.discord_ui.transport.connecting import NO_TOKEN, run_until_stopped
from bot.errors import SetupError
from bot.heap import share_one_heap
from bot.logs import start_logging
from bot.loop import run_on_fastest_loop
from bot.parts import Parts
from bot.settings import Settings, load_settings
from bot.storage.daily_backups import keep_daily_backup
from bot.storage.damage import damage_in, find_damage
from bot.storage.database import Database
from bot.storage.locking import sole_use
from bot.storage.migrating import migrate
from bot.workers.pool import Pool
from bot.workers.process import WorkerLost

log = logging.getLogger(__name__)

LARGE_BYTES = 64 * 2**20
"""Checking a larger database would hold up the start for seconds."""
CHECK_SECONDS = 3600


def command(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, open the playground.")] = False,
) -> None:
    """Run the bot."""
    settings = load_settings()
    if settings.token.get_secret_value():
        start_logging(settings.log_level)
        share_one_heap()
        run_on_fastest_loop(_run(settings))
    elif or_demo:
        # Only now, since it brings in a terminal library that the bot has no use for.
        from bot.cli import demo

        print("DISCORD_TOKEN is not set, so this is the playground. `parlour setup` asks for a token.")
        demo.command()
    else:
        raise SetupError(f"{NO_TOKEN} `parlour demo` needs none.")


def _housekeeping(settings: Settings, parts: Parts) -> list[Housekeeping]:
    async def back_up() -> int:
        now = parts.clock.now()
        return await keep_daily_backup(parts.database, now.wall, settings.backup_days) - now.downtime

    return [Housekeeping("daily backup", back_up, parts.clock), looking_for_changes(parts.clock)]


async def _run(settings: Settings) -> None:
    client = create_bot(settings, partial(_housekeeping, settings))
    parts = client.services
    parts.painter.start(settings.painters)
    # Collect seldom, and never among what the imports have made: a tenth more moves for 10 MB.
    gc.freeze()
    gc.set_threshold(10_000, 2, 5)
    file = parts.database.file
    is_new = not (file and file.exists())
    tell = partial(tell_host, client, file, is_new=is_new, sees_all_servers=settings.is_only_process)
    shards = len(settings.shard_ids or range(settings.shard_count or 1))
    try:
        with sole_use(parts.database):
            # Before logging in, so that a fault of this machine's is named even when Discord is out of reach.
            async with _checking(parts.database):
                await migrate(parts.database)
                await run_until_stopped(client, settings.token.get_secret_value(), shards, tell)
    finally:
        await parts.close()


@asynccontextmanager
async def _checking(database: Database) -> AsyncIterator[None]:
    """Refuse a damaged file. Damage to one row is only logged, since the rest can be played.

    A large file is checked while the bot runs, so any damage in that is only logged too.
    """
    file, later = database.file, None
    if file and file.is_file():
        if file.stat().st_size > LARGE_BYTES:
            later = asyncio.create_task(_check_in_a_worker(file))
        elif damage := await find_damage(database):
            if not damage.is_in_a_row:
                raise SetupError(damage.report(file))
            log.warning(damage.report(file))
    try:
        yield
    finally:
        if later:
            later.cancel()
            await asyncio.wait([later])


async def _check_in_a_worker(file: Path) -> None:
    pool = Pool(1, niceness=19)
    try:
        if damage := await pool.run(partial(damage_in, file), seconds=CHECK_SECONDS):
            log.error(damage.report(file))
    except WorkerLost as error:
        log.warning("The database was not checked: %s", type(error).__name__)
    finally:
        pool.close()
        await pool.wait_closed()
