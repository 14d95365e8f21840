"""What `parlour doctor` asks of Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.discord_ui.transport.connecting import PORTAL, explained
from bot.discord_ui.transport.install_settings import install_faults
from bot.discord_ui.transport.internals import RawCalls, mend_rate_limits
from bot.discord_ui.transport.permissions import lacking_from

LONGEST_WAIT_SECONDS = 30
UNVERIFIED_SERVERS, NEAR_THE_LIMIT = 100, 75


@dataclass(frozen=True)
class Checkup:
    name: str
    servers: int
    lacking: dict[str, list[str]]
    """The permissions that the bot's roles lack, by the server's name."""
    install_faults: list[str]
    """What to change in the developer portal."""
    warning: str | None


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """A client without a gateway connection, which therefore takes no press from a running bot."""
    with explained(token):
        intents = discord.Intents(guilds=True)
        async with discord.Client(intents=intents, max_ratelimit_timeout=LONGEST_WAIT_SECONDS) as client:
            mend_rate_limits(client)
            await client.login(token)
            yield client


async def check_discord(client: discord.Client) -> Checkup:
    assert client.application and client.user
    guilds = await RawCalls(client).servers()
    lacking = {guild["name"]: lacking_from(int(guild.get("permissions", 0))) for guild in guilds}
    return Checkup(
        str(client.user),
        len(guilds),
        {name: missing for name, missing in lacking.items() if missing},
        install_faults(client.application),
        server_limit_warning(client.user, len(guilds)),
    )


def server_limit_warning(bot: discord.ClientUser, servers: int) -> str | None:
    if servers < NEAR_THE_LIMIT or bot.public_flags.verified_bot:
        return None
    return (
        f"The bot is in {servers} servers, and can join no more than {UNVERIFIED_SERVERS} until Discord has "
        f"verified it. Apply at {PORTAL}, under App Verification."
    )
