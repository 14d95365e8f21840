"""The Discord client."""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.discord_ui.commands import COMMANDS
from bot.discord_ui.connecting import use_addresses
from bot.discord_ui.ration import Ration, forget_old_limits
from bot.discord_ui.routing import Pressed
from bot.discord_ui.services import Services
from bot.discord_ui.slash import sync_if_changed
from bot.matches.steward import Steward
from bot.matches.worker import Worker
from bot.monitoring import Monitor
from bot.settings import Settings, load_settings
from bot.storage.migrating import migrate

SHUTDOWN_SECONDS = 20
LONGEST_RATE_LIMIT_SECONDS = 30
"""A longer wait is left to the courier, which keeps it in the database."""


class _EventBell:
    """The worker sleeps on the client's own events, so a simulated Discord can drive its clock."""

    def __init__(self, client: discord.Client, event: str = "parlour_work") -> None:
        self._client, self._event = client, event

    async def sleep(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for(self._event, timeout=seconds)

    def ring(self) -> None:
        self._client.dispatch(self._event)


class Parlour(discord.Client):
    def __init__(self, settings: Settings, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
            http_trace=Ration(settings.calls_a_second).as_trace(),
            **sharding,
        )
        forget_old_limits(self)
        self.settings = settings
        self.services = Services(self, settings)
        self.worker = Worker(
            self.services.matches,
            self.services.installation,
            self.services.courier.deliver,
            _EventBell(self),
            alone=settings.is_only_process,
        )
        self.steward = Steward(
            [self.services.night_courier.deliver_due, self.services.removals.purge_some],
            self.services.clock,
            _EventBell(self, "parlour_chores"),
            lambda: self.worker.online,
            alone=settings.is_only_process,
        )
        self.services.nights.on_work = self.steward.wake_by
        self.tree = app_commands.CommandTree(
            self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False)
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.monitor = Monitor(self.services.store, self.services.clock, lambda: self.worker.online)
        self._working: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await migrate(self.services.database)
        if self.settings.metrics_port:
            await self.monitor.start(self.settings.metrics_port)
        self.add_dynamic_items(Pressed)
        if 0 in (self.settings.shard_ids or [0]):
            await sync_if_changed(self.tree, self.services.installation)
        await self.worker.take_over()
        self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            async with asyncio.TaskGroup() as background:
                background.create_task(self.worker.run())
                background.create_task(self.steward.run())
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.worker.finish(), SHUTDOWN_SECONDS)
            await self.monitor.close()
            await self.services.close()

    async def close(self) -> None:
        """Finish what is in flight first."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.services.gate.close(), SHUTDOWN_SECONDS)
        if self._working:
            self._working.cancel()
            await asyncio.wait([self._working])
        await self.services.close()
        await super().close()

    async def on_disconnect(self) -> None:
        """Nobody can press while the gateway is down, so the clocks stop."""
        await self.worker.go_offline()

    async def on_connect(self) -> None:
        await self.worker.go_online()

    async def on_resumed(self) -> None:
        await self.worker.go_online()
        self.steward.wake_by(0)

    async def on_ready(self) -> None:
        """The servers are listed now, with those that Discord cannot reach at the moment."""
        await self.services.removals.take_roll(lambda: {guild.id for guild in self.guilds}, self._serves)
        self.steward.wake_by(0)

    def _serves(self, guild_id: int) -> bool:
        shards, count = self.settings.shard_ids, self.settings.shard_count or 1
        return shards is None or (guild_id >> 22) % count in shards

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.directory.set_removed(guild.id, None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.directory.set_removed(guild.id, self.services.clock.now().wall)
        self.steward.wake_by(0)


class ShardedParlour(Parlour, discord.AutoShardedClient):
    async def on_shard_ready(self, shard_id: int) -> None:
        """A shard that starts a new session by itself brings no second `on_ready`."""
        if self.is_ready():
            await self.on_ready()


def create_bot(settings: Settings | None = None) -> Parlour:
    """The unstarted client, for these settings or else those of the environment."""
    settings = settings or load_settings()
    use_addresses(settings)
    if settings.shard_count:
        return ShardedParlour(settings, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    return Parlour(settings)
