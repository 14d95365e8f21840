"""Starting and stopping the client, with a plain line for whatever keeps it from Discord."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.discord_ui.transport import internals
from bot.errors import SetupError
from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"DISCORD_TOKEN is not set. Copy a bot's token from {PORTAL} (Bot, Reset Token) into .env."
BAD_TOKEN = (
    f"Discord refused DISCORD_TOKEN. Make a new one at {PORTAL} (Bot, Reset Token) and put it in .env."
)


def use_addresses(settings: Settings) -> None:
    internals.use_addresses(settings.api_url, settings.gateway_url)


@contextmanager
def explained(token: str) -> Iterator[None]:
    if not token:
        raise SetupError(NO_TOKEN)
    if not (token.isascii() and token.isprintable()):
        raise SetupError(BAD_TOKEN)
    try:
        yield
    except discord.LoginFailure as error:
        raise SetupError(BAD_TOKEN) from error
    except discord.ConnectionClosed as error:
        advice = {
            4004: BAD_TOKEN,
            4011: "The bot has grown too big for its shards. Raise PARLOUR_SHARD_COUNT.",
        }
        raise SetupError(advice.get(error.code, f"Discord closed the connection ({error.code}).")) from error
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        cause = f"HTTP {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
        raise SetupError(
            f"Cannot reach Discord to check DISCORD_TOKEN ({cause}). "
            "Check this machine's network, then try again."
        ) from error


async def _start(client: discord.Client, token: str) -> None:
    await client.login(token)
    # discord.py retries a connection that it has lost, but trips over one that it never had.
    gateway = internals.gateway_url()
    try:
        await internals.RawCalls(client).try_gateway()
    except (aiohttp.ClientError, OSError) as error:
        raise SetupError(
            f"Cannot reach Discord's gateway at {gateway.host} ({type(error).__name__}). "
            "Check that this machine may open WebSockets, then try again."
        ) from error
    await client.connect()


async def run_until_stopped(client: discord.Client, token: str) -> None:
    stop = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    with explained(token):
        async with client:
            running, stopping = asyncio.create_task(_start(client, token)), asyncio.create_task(stop.wait())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            stopping.cancel()
            if running.done():
                running.result()
        running.cancel()
