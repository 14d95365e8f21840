import ctypes
import gc
import logging
import platform
from typing import Annotated

import typer

from bot.cli.beside import looking_for_changes
from bot.client import create_bot
from bot.delivery.sources import Chore
from bot.discord_ui.transport.connecting import NO_TOKEN, run_until_stopped
from bot.errors import SetupError
from bot.logs import start_logging
from bot.loop import run_on_fastest_loop
from bot.settings import Settings, load_settings
from bot.storage.daily_backups import keep_daily_backup
from bot.storage.damage import find_damage
from bot.storage.database import Database
from bot.storage.locking import sole_use
from bot.storage.migrating import migrate

M_ARENA_MAX = -8


def command(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, open the playground.")] = False,
) -> None:
    """Run the bot."""
    settings = load_settings()
    if settings.token.get_secret_value():
        start_logging(settings.log_level)
        _share_one_heap()
        run_on_fastest_loop(_run(settings))
    elif or_demo:
        # Only now, since it brings in a terminal library that the bot has no use for.
        from bot.cli import demo

        print("DISCORD_TOKEN is not set, so this is the playground. The README says how to get a token.")
        demo.command()
    else:
        raise SetupError(f"{NO_TOKEN} `parlour demo` needs none.")


def _share_one_heap() -> None:
    """Keep glibc from giving each thread a heap of its own, which under the GIL only costs memory."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


async def _run(settings: Settings) -> None:
    client = create_bot(settings)
    parts = client.services
    parts.painter.start(settings.painters)

    async def back_up() -> int:
        now = parts.clock.now()
        return await keep_daily_backup(parts.database, now.wall, settings.backup_days) - now.downtime

    client.scheduler.sources.append(Chore("daily backup", back_up, parts.clock))
    client.scheduler.sources.append(looking_for_changes(parts.clock))
    # Collect seldom, and never among what the imports have made: a tenth more moves for 10 MB.
    gc.freeze()
    gc.set_threshold(10_000, 2, 5)
    try:
        with sole_use(parts.database):
            # Before logging in, so that a fault of this machine's is named even when Discord is out of reach.
            await _open(parts.database)
            await run_until_stopped(client, settings.token.get_secret_value())
    finally:
        await parts.close()


async def _open(database: Database) -> None:
    """Check and migrate the database. Damage to one row is only logged, since the rest can be played."""
    if database.file and database.file.is_file() and (damage := await find_damage(database)):
        if not damage.is_in_a_row:
            raise SetupError(damage.report(database.file))
        logging.getLogger(__name__).warning(damage.report(database.file))
    await migrate(database)
