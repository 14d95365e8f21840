import asyncio
from pathlib import Path

from bot.cli.output import AsJson, print_json
from bot.settings import load_settings
from bot.storage.backups import back_up


def command(file: Path, as_json: AsJson = False) -> None:
    """Save everything in one file, also while the bot runs."""
    asyncio.run(back_up(load_settings().database_url, file))
    if as_json:
        print_json({"file": str(file), "bytes": file.stat().st_size})
    else:
        print(f"Saved {file}. It holds the seeds of open matches, so keep it private.")
