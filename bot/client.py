"""The Discord client: builds the parts, connects them to Discord's events, and starts and stops them."""

import asyncio
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

import discord
from discord import app_commands
from sqlalchemy.exc import OperationalError

from bot.addons import log_add_ons
from bot.delivery.deliverer import Deliverer
from bot.delivery.lobby_subject import subject_of
from bot.delivery.scheduler import Scheduler, Source
from bot.delivery.series_subject import SeriesSubject
from bot.delivery.sources import Housekeeping, StoredWork
from bot.delivery.uptime import HEARTBEAT
from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.direct_messages import DirectMessages
from bot.discord_ui.feature import Feature
from bot.discord_ui.transport.admission import PressLimiter
from bot.discord_ui.transport.commands import command_ids, sync_if_changed
from bot.discord_ui.transport.connecting import use_addresses
from bot.discord_ui.transport.encoder import Encoder
from bot.discord_ui.transport.hidden_channels import ignore_hidden_channels
from bot.discord_ui.transport.internals import mend_rate_limits, use_connector
from bot.discord_ui.transport.messenger import DiscordMessenger
from bot.discord_ui.transport.rate_limits import LimitedConnector
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Router
from bot.discord_ui.welcome import greet
from bot.matches.time import Clock
from bot.monitoring import Monitor
from bot.parts import Parts
from bot.settings import Settings, load_settings
from bot.storage.damage import DamageWatch
from bot.storage.migrating import migrate
from bot.wiring import Wiring

__all__ = [
    "LONGEST_RATE_LIMIT_SECONDS", "PRESSES", "SHUTDOWN_SECONDS", "Parlour", "ShardedParlour", "create_bot",
]  # fmt: skip

SHUTDOWN_SECONDS = 20
LONGEST_RATE_LIMIT_SECONDS = 30
"""A longer wait is left to the scheduler, which keeps it in the database."""
PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

MoreWork: TypeAlias = Callable[[Parts], Sequence[Source]]
"""Gives the scheduler's sources beside the bot's own."""


class _EventTimer:
    """Sleeps on the client's own events, so that a simulated Discord can drive its clock."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def sleep(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for("parlour_work", timeout=seconds)

    def wake(self) -> None:
        self._client.dispatch("parlour_work")


class Parlour(discord.Client):
    encoder_type = Encoder

    def __init__(self, settings: Settings, more_work: MoreWork = lambda parts: (), **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True, voice_states=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
            **sharding,
        )
        mend_rate_limits(self)
        ignore_hidden_channels(self)
        self.settings = settings
        # Looked up each time, since a simulated Discord replaces it.
        clock = Clock(discord.utils.utcnow, steady=lambda: time.monotonic())
        self.services = parts = Parts(settings, clock, lambda: self.features)
        self._encoder = encoder = self.encoder_type(parts.painter)
        self._direct_messages = DirectMessages(parts.store, parts.lobbies, encoder, clock)
        messenger = DiscordMessenger(self, encoder)
        deliverer = partial(Deliverer, messenger=messenger, settings=parts.settings, clock=clock)
        self.tables = tables = deliverer(parts.store, partial(subject_of, parts.matches))
        scoreboards = deliverer(
            parts.series_store, partial(SeriesSubject.of, parts.series, parts.series_store, parts.settings)
        )

        self._purge = Housekeeping("purge of servers", parts.removals.purge_some, clock)
        sources: list[Source] = [
            StoredWork(parts.store.work, parts.deadlines.run, tables.deliver_claimed, clock),
            StoredWork(parts.series_store.work, parts.series.run_due, scoreboards.deliver_claimed, clock),
            self._purge,
            Housekeeping("saving of rings", self._save_rings, clock, parts.settings.rings.has_unsaved),
            *more_work(parts),
        ]
        self.scheduler = Scheduler(parts.uptime, clock, _EventTimer(self), sources)
        parts.store.work.on_work = parts.series_store.work.on_work = self.scheduler.wake_by

        self._limiter = PressLimiter()
        new_request = partial(
            Request, settings=parts.settings, encoder=encoder, clock=clock, open_hands=messenger.open_hands
        )

        def new_router(handlers: Sequence[object], answers: MatchAnswers) -> Router:
            note_outage = self.scheduler.note_failure
            return Router(
                handlers, new_request, self._limiter, answers.explain, self._note_press, note_outage
            )

        wiring = Wiring(parts, tables, scoreboards, messenger.tokens, self._limiter, new_router)
        self.features: Mapping[str, Feature] = wiring.features
        self.router, self.add_on_features = wiring.router, wiring.add_ons
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        for command in self.router.commands:
            if command.guild_only:
                command.allowed_contexts = app_commands.AppCommandContext(
                    guild=True, dm_channel=False, private_channel=False
                )
                command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            self.tree.add_command(command)
        self.monitor = Monitor(
            [parts.store.work, parts.series_store.work],
            DamageWatch(parts.database),
            clock,
            lambda: parts.uptime.is_fully_online,
        )
        self._working: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        # Only now, since a connector needs the running loop.
        use_connector(self, LimitedConnector(self.settings.calls_a_second))
        await super().login(token)

    async def setup_hook(self) -> None:
        parts = self.services
        log_add_ons(self.add_on_features)
        await migrate(parts.database)
        if self.settings.metrics_port:
            await self.monitor.start(self.settings.metrics_port, self.settings.metrics_host)
        if 0 in (self.settings.shard_ids or [0]):
            await sync_if_changed(self.tree, parts.installation)
        self._encoder.command_ids = await command_ids(self)
        await parts.uptime.start()
        # One of several processes has to wait for a dead one's claims to run out.
        for store in (parts.store, parts.series_store) if self.settings.is_only_process else ():
            await store.work.break_claims(parts.clock.now().running)
        await parts.missing_games.take_stock()
        self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            await self.scheduler.run()
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.scheduler.finish(), SHUTDOWN_SECONDS)
            with suppress(OperationalError):
                await self._save_rings()
            await self.monitor.close()
            await self.services.close()

    async def close(self) -> None:
        """Finish what is in flight, and then disconnect."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._limiter.close(), SHUTDOWN_SECONDS)
        if self._working:
            self._working.cancel()
            await asyncio.wait([self._working])
        await self.services.close()
        await super().close()

    async def _note_press(self, person_id: int) -> None:
        self.scheduler.note_press()
        await self.services.uptime.note_press()
        await self.services.settings.rings.note_return(person_id)

    async def _save_rings(self) -> int:
        await self.services.settings.rings.save()
        return self.services.clock.now().running + HEARTBEAT

    async def on_error(self, event: str, /, *arguments: Any, **named: Any) -> None:
        if isinstance(error := sys.exception(), OperationalError):
            self.scheduler.note_failure(error)
        else:
            await super().on_error(event, *arguments, **named)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in PRESSES:
            await self.router.route_press(interaction)

    async def on_message(self, message: discord.Message) -> None:
        await self._direct_messages.answer(message)

    async def on_disconnect(self) -> None:
        await self.services.uptime.disconnect(0)

    async def on_connect(self) -> None:
        await self._connected(0)

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def _connected(self, shard_id: int) -> None:
        try:
            await self.services.uptime.connect(shard_id)
        finally:
            self.scheduler.wake_by(0)

    async def on_ready(self) -> None:
        """Compare the servers with those known. The list includes any that Discord cannot reach."""
        await self.services.removals.take_roll(
            lambda: {guild.id for guild in self.guilds}, self.services.uptime.serves
        )
        self._purge_soon()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        parts = self.services
        await parts.servers.note_joined(guild.id)
        await greet(guild, DiscordMessenger(self, self._encoder), parts.servers)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.servers.note_removed(guild.id)
        self._purge_soon()

    def _purge_soon(self) -> None:
        self._purge.make_due()
        self.scheduler.wake_by(0)


class ShardedParlour(Parlour, discord.AutoShardedClient):
    async def on_disconnect(self) -> None:
        """Do nothing, since this event does not say which shard it is about."""

    async def on_connect(self) -> None:
        """Do nothing, as in `on_disconnect`."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self.services.uptime.disconnect(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._connected(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        """Stand in for `on_ready`, which a shard that starts a new session by itself does not bring again."""
        if self.is_ready():
            await self.on_ready()


def create_bot(settings: Settings | None = None, more_work: MoreWork = lambda parts: ()) -> Parlour:
    """The unstarted client, for these settings or else those of the environment."""
    settings = settings or load_settings()
    use_addresses(settings)
    if settings.shard_count:
        return ShardedParlour(
            settings, more_work, shard_count=settings.shard_count, shard_ids=settings.shard_ids
        )
    return Parlour(settings, more_work)
