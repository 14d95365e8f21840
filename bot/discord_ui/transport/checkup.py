"""What `parlour doctor` asks of Discord."""

from dataclasses import dataclass

import discord

from bot.discord_ui.transport.connecting import explained
from bot.discord_ui.transport.internals import RawCalls
from bot.discord_ui.transport.permissions import INVITE_PERMISSIONS, invite_link


@dataclass(frozen=True)
class Checkup:
    name: str
    invite: str
    servers: int
    lacking: dict[str, list[str]]
    """The permissions that the bot's roles lack, by the server's name."""


async def check_discord(token: str) -> Checkup:
    with explained(token):
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            guilds = await RawCalls(client).servers()
    assert client.application_id is not None
    lacking = {guild["name"]: lacking_from(int(guild.get("permissions", 0))) for guild in guilds}
    return Checkup(
        str(client.user),
        invite_link(client.application_id),
        len(guilds),
        {name: missing for name, missing in lacking.items() if missing},
    )


def lacking_from(bits: int) -> list[str]:
    granted = discord.Permissions(bits)
    missing = discord.Permissions(0 if granted.administrator else INVITE_PERMISSIONS.value & ~bits)
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title() for name, on in missing if on
    ]
