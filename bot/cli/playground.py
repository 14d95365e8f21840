"""The real bot on SimCord's browser page."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from simcord.preview import Preview

from bot.client import create_bot
from bot.errors import SetupError
from bot.settings import Settings

PEOPLE = ("Ana", "Ben", "Cleo", "Dan")
TICK_SECONDS = 0.25


async def run_playground(port: int | None, announce: Callable[[str], None]) -> None:
    async with AsyncExitStack() as stack:
        # The simulated server is new each time, so its database is too.
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="parlour-")))
        database_url = f"sqlite:///{folder / 'playground.db'}"
        bot = create_bot(Settings.model_construct(database_url=database_url))
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=60, check_errors=False))

        users = [env.create_user(name) for name in PEOPLE]
        guild = env.create_guild("Family", owner=users[0])
        viewers = [guild.add_member(user) for user in users]
        page = env.preview(guild.create_text_channel("games"), viewers=viewers, layout="channel", port=port)
        try:
            preview = await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise SetupError(f"The playground cannot start ({error}). Try another --port.") from error
        announce(preview.url)
        await _keep_time(env, preview)


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    """SimCord's clock stands still unless advanced, and its page shows only what a press has caused."""
    one_at_a_time = _queue_presses(preview)
    began, simulated_began = time.perf_counter(), env.now()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with one_at_a_time:
            behind = time.perf_counter() - began - (env.now() - simulated_began).total_seconds()
            env.http_requests.clear()
            await env.advance_time(max(0, behind))
            if env.http_requests:
                await preview.refresh()


def _queue_presses(preview: Preview) -> asyncio.Lock:
    """SimCord refuses a press while time is advancing, and has no public way to make it wait."""
    lock, handle = asyncio.Lock(), preview._action

    async def in_turn(*arguments: Any) -> dict[str, Any]:
        async with lock:
            return await handle(*arguments)

    preview._action = in_turn  # type: ignore[method-assign,assignment]
    return lock
