"""The real bot on SimCord's browser page."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.cli.playground_bot import PlaygroundBot
from bot.cli.playground_dms import Person
from bot.discord_ui.transport.encoder import Encoder
from bot.errors import SetupError
from bot.screens.welcome import playground_welcome
from bot.screens.words import Words
from bot.settings import Settings

PEOPLE = ("Ana", "Ben", "Cleo", "Dan")
TICK_SECONDS = 0.25


async def run_playground(port: int | None, announce: Callable[[str], None]) -> None:
    async with AsyncExitStack() as stack:
        # The simulated server is new each time, so its database is too.
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="parlour-")))
        bot = PlaygroundBot(Settings.model_construct(database_url=f"sqlite:///{folder / 'playground.db'}"))
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=60, check_errors=False))
        assert bot.user is not None
        await bot.user.edit(username="Parlour")
        # The page cannot open a thread. A match that is refused one stays in its channel.
        env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)

        users = [env.create_user(name) for name in PEOPLE]
        guild = env.create_guild("Family", owner=users[0])
        people = [Person(env, guild, guild.add_member(user).user) for user in users]
        channel = guild.create_text_channel("parlour", topic=Words()("playground-topic"))
        page = env.preview(channel, viewers=people, layout="channel", port=port)
        try:
            preview = await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise SetupError(f"The playground cannot start ({error}). Try another --port.") from error
        # After the preview, since a page that was opened on no message follows the newest.
        upkeep = _Upkeep(env, bot, preview, people, await _post_welcome(bot, channel.id))
        await preview.refresh()
        announce(preview.url)
        await upkeep.run()


async def _post_welcome(bot: PlaygroundBot, channel_id: int) -> discord.Message:
    arguments = await Encoder(bot.services.painter).to_send(playground_welcome(Words()))
    return await bot.get_partial_messageable(channel_id).send(**arguments)


class _Upkeep:
    """SimCord's clock stands still unless advanced, and its page shows only what a press has caused."""

    def __init__(
        self,
        env: simcord.Env,
        bot: PlaygroundBot,
        preview: Preview,
        people: list[Person],
        welcome: discord.Message,
    ) -> None:
        self._env, self._bot, self._preview, self._people, self._welcome = env, bot, preview, people, welcome
        self._lock, self._ticked_at = asyncio.Lock(), time.perf_counter()
        self._skip_to: datetime | None = None
        """Where a `/skip` that is not yet done ends."""
        # SimCord refuses a press while time is advancing, and has no public way to make it wait.
        self._handle = preview._action
        preview._action = self._act  # type: ignore[method-assign,assignment]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._lock:
                before, self._ticked_at = self._ticked_at, time.perf_counter()
                # SimCord gives up waiting for long work, which goes on. A later tick shows what came of it.
                with suppress(TimeoutError):
                    await self._env.advance_time(self._ticked_at - before)
                    await self._catch_up()

    async def _act(self, *arguments: Any) -> dict[str, Any]:
        async with self._lock:
            # The page counts deadlines from this time, which only a refresh would set.
            self._preview.capture_time = self._env.now()
            result = await self._handle(*arguments)
            with suppress(TimeoutError):
                await self._catch_up()
            return result

    async def _catch_up(self) -> None:
        """Show what the bot has done, if anything. A needless refresh could cost somebody a press."""
        env, bot = self._env, self._bot
        if hours := bot.hours_to_skip:
            self._skip_to = (self._skip_to or env.now()) + timedelta(hours=hours)
            bot.hours_to_skip = 0
        if skip_to := self._skip_to:
            await env.advance_time(max(0, (skip_to - env.now()).total_seconds()))
            self._skip_to = None
            await self._redraw_deadlines()
        if env.http_requests:
            # DMs are copied through its menu, and the page lets the server's owner delete it.
            if self._welcome not in (channel := self._preview.channel).history():
                self._welcome = await _post_welcome(bot, channel.id)
            for person in self._people:
                await person.copy_dms(bot, self._welcome, redraw=bool(skip_to))
            await self._preview.refresh()
        env.http_requests.clear()

    async def _redraw_deadlines(self) -> None:
        """The page works out "in 3 hours" only when a message changes."""
        for message in self._preview.channel.history():
            if "<t:" in str([each.to_dict() for each in message.components]):
                await message.edit()
