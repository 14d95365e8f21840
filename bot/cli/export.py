import asyncio
from typing import Annotated

import msgspec
import typer

from bot.cli.beside import stored_parts
from bot.cli.discord_id import discord_id
from bot.cli.output import AsJson, print_json


def command(user_id: Annotated[int, typer.Argument(parser=discord_id)], as_json: AsJson = False) -> None:
    """Print a person's data as JSON, as their own /privacy gives it. The bot may be running."""
    print_json(msgspec.json.decode(msgspec.json.encode(asyncio.run(_export(user_id)))))


async def _export(person_id: int) -> object:
    async with stored_parts() as parts:
        return await parts.privacy.export(person_id)
