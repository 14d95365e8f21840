import asyncio
from typing import Annotated

import typer

from bot.cli.beside import stored_parts
from bot.cli.discord_id import discord_id
from bot.cli.output import AsJson, print_json


def command(user_id: Annotated[int, typer.Argument(parser=discord_id)], as_json: AsJson = False) -> None:
    """Erase a person's data for good, as their own /privacy does. The bot may be running."""
    matches = asyncio.run(_erase(user_id))
    if as_json:
        print_json({"id": str(user_id), "matches": matches})
    else:
        print(f"Erased {user_id}. Matches that named them: {matches:,}. Backups are not changed.")


async def _erase(person_id: int) -> int:
    async with stored_parts() as parts:
        matches = len(await parts.store.ids_naming(person_id))
        await parts.privacy.erase(person_id)
    return matches
