"""What `parlour doctor` asks of Discord."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.discord_ui.transport.connecting import explained
from bot.discord_ui.transport.internals import RawCalls, mend_rate_limits
from bot.discord_ui.transport.permissions import INVITE_PERMISSIONS

LONGEST_WAIT_SECONDS = 30


@dataclass(frozen=True)
class Checkup:
    name: str
    servers: int
    lacking: dict[str, list[str]]
    """The permissions that the bot's roles lack, by the server's name."""
    install_faults: list[str]
    """What to change in the developer portal."""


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
    assert client.application is not None
    guilds = await RawCalls(client).servers()
    lacking = {guild["name"]: lacking_from(int(guild.get("permissions", 0))) for guild in guilds}
    return Checkup(
        str(client.user),
        len(guilds),
        {name: missing for name, missing in lacking.items() if missing},
        list(_install_faults(client.application)),
    )


def _install_faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield "Under General Information, empty the Interactions Endpoint URL, or no press reaches the bot."
    if application.bot_require_code_grant:
        yield "Under Bot, switch off Requires OAuth2 Code Grant, or no invite works."
    in_servers = application.guild_integration_config
    if application.user_integration_config and not in_servers:
        yield "Under Installation, tick Guild Install."
    # Without these there is no Add App button, and the invite link is the only way in.
    elif button := (in_servers and in_servers.oauth2_install_params) or application.install_params:
        missing = [] if "bot" in button.scopes else ["the scope bot"]
        if missing := missing + lacking_from(button.permissions.value):
            yield f"Under Installation, add to Guild Install: {', '.join(missing)}."


def lacking_from(bits: int) -> list[str]:
    granted = discord.Permissions(bits)
    missing = discord.Permissions(0 if granted.administrator else INVITE_PERMISSIONS.value & ~bits)
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title() for name, on in missing if on
    ]
