import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import AsJson, print_json
from bot.settings import load_settings
from bot.storage.backups import restore


def command(
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace a database that is not empty.")] = False,
    as_json: AsJson = False,
) -> None:
    """Load a backup into the database, with the bot stopped."""
    asyncio.run(restore(load_settings().database_url, file, force=force))
    if as_json:
        print_json({"file": str(file)})
    else:
        print(f"Restored {file}.")
