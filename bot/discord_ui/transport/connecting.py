"""Starting and stopping the client, with a plain line for whatever keeps it from Discord."""

import asyncio
import signal
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.discord_ui.transport import internals
from bot.discord_ui.transport.sessions import wait_for_a_session
from bot.errors import SetupError
from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
SAVE_IT = "give it to `parlour setup` (or `python -m bot setup`), which saves it in .env"
NO_TOKEN = f"DISCORD_TOKEN is not set. Copy a bot's token from {PORTAL} (Bot, Reset Token), and {SAVE_IT}."
BAD_TOKEN = f"Discord refused DISCORD_TOKEN. Make a new one at {PORTAL} (Bot, Reset Token), and {SAVE_IT}."
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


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
    except aiohttp.ClientConnectorCertificateError as error:
        raise SetupError(
            "Cannot verify Discord's certificate. Check this machine's date. On a Mac, also open "
            "“Install Certificates.command” in Python's folder under Applications."
        ) from error
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        cause = f"HTTP {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
        raise SetupError(
            f"Cannot reach Discord to check DISCORD_TOKEN ({cause}). "
            "Check this machine's network, then try again."
        ) from error


async def _start(client: discord.Client, token: str, shards: int) -> None:
    await wait_for_a_session(token, shards)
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


@contextmanager
def _stop_requests() -> Iterator[asyncio.Event]:
    """An event that Ctrl+C or a service manager sets. Windows' event loop has no `add_signal_handler`."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    before = {
        each: signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set)) for each in STOP_SIGNALS
    }
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


async def run_until_stopped(
    client: discord.Client, token: str, shards: int, meanwhile: Callable[[], Coroutine[Any, Any, None]]
) -> None:
    """Run the bot, and `meanwhile` beside it, until a signal or a fault stops it."""
    with _stop_requests() as stop, explained(token):
        async with client:
            running = asyncio.create_task(_start(client, token, shards))
            stopping, beside = asyncio.create_task(stop.wait()), asyncio.create_task(meanwhile())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            stopping.cancel()
            beside.cancel()
            if running.done():
                running.result()
        running.cancel()
