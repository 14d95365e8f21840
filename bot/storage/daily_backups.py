"""The backups that a SQLite database gets without being asked, one a day, beside its file."""

import glob
import logging
import shutil
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from bot.errors import SetupError
from bot.settings import BACKUP_DAYS
from bot.storage.backups import DRAFT, back_up
from bot.storage.database import Database

log = logging.getLogger(__name__)

RETRY_MS = 3_600_000


async def keep_daily_backup(database: Database, wall_ms: int, days: int = BACKUP_DAYS) -> int:
    """Make today's backup unless it exists, and return the time at which to call again. Days are UTC's.

    Older backups go only once today's is verified. A failure is logged, and tried again in an hour.
    """
    today = datetime.fromtimestamp(wall_ms / 1000, UTC).date()
    if database.file and days:
        try:
            await _rotate(database, database.file, today, days)
        except (SetupError, OSError) as error:
            log.error("No daily backup was made. %s", error)
            return wall_ms + RETRY_MS
    return round(datetime.combine(today + timedelta(days=1), time(), UTC).timestamp() * 1000)


async def _rotate(database: Database, file: Path, today: date, days: int) -> None:
    prefix = f"{file.name}.daily-"
    any_day = glob.escape(prefix) + "????-??-??"
    # Left by a bot that was killed in the middle of one.
    for draft in file.parent.glob(f"{any_day}{DRAFT}*"):
        shutil.rmtree(draft)
    if not (newest := file.with_name(f"{prefix}{today}")).exists():
        _require_room(file)
        await back_up(str(database.url), newest)
    for old in file.parent.glob(any_day):
        if old.name <= f"{prefix}{today - timedelta(days=days)}":
            old.unlink()


def _require_room(file: Path) -> None:
    if shutil.disk_usage(file.parent).free < 2 * file.stat().st_size:
        raise SetupError("It would leave the database too little room on its disk.")
