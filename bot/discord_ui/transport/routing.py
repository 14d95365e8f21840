"""Every interaction comes in here, and leaves with an answer whatever happens."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import wraps
from typing import Any, cast

import discord
import msgspec
from discord import app_commands
from sqlalchemy.exc import DBAPIError, OperationalError

from bot import metrics
from bot.delivery.messenger import Fault
from bot.discord_ui.transport.admission import PressLimiter
from bot.discord_ui.transport.commands import Handler, Slash, Suggest, translated
from bot.discord_ui.transport.faults import CALL_ERRORS, fault_of
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import Refused
from bot.screens.controls import MENU_ITEMS
from bot.screens.custom_id import CustomId, split_id
from bot.screens.message import LONGEST_ITEM, Message, clipped
from bot.screens.words import Words
from games.core.types import Refusal

log = logging.getLogger(__name__)

SUGGESTION_SECONDS = 2.5
"""Discord waits three for an autocomplete, which cannot be deferred."""


class Router:
    def __init__(
        self,
        features: Iterable[object],
        new_request: Callable[[discord.Interaction], Request],
        limiter: PressLimiter,
        explain: Callable[[Request, Refused], Awaitable[Message]],
        note_press: Callable[[int], Awaitable[None]],
        note_outage: Callable[[OperationalError], None],
    ) -> None:
        """`explain` words a refusal that is about a match, and `note_press` is told of each presser."""
        self._new_request, self._limiter, self._explain = new_request, limiter, explain
        self._note_press, self._note_outage = note_press, note_outage
        self._routes: dict[str, tuple[type[CustomId], Handler]] = {}
        self.commands: list[app_commands.Command[Any, ..., None] | app_commands.ContextMenu] = []
        for feature in features:
            for _, method in inspect.getmembers(feature, inspect.ismethod):
                for control in getattr(method, "controls", ()):
                    if control.verb in self._routes:
                        raise ValueError(f"two controls have the verb {control.verb}")
                    self._routes[control.verb] = control, method
                if slash := getattr(method, "slash", None):
                    if any(each.name == slash.name for each in self.commands):
                        raise ValueError(f"two commands are named /{slash.name}")
                    self.commands.append(self._command(feature, method, slash))
                if key := getattr(method, "menu", None):
                    self.commands.append(self._member_menu(method, key))

    async def route_press(self, interaction: discord.Interaction) -> None:
        """Serve any control of any message that the bot has ever sent."""
        custom_id, context, seat = split_id(cast(dict[str, str], interaction.data)["custom_id"])

        async def handle(request: Request) -> None:
            try:
                control, handler = self._routes[custom_id.partition(":")[0]]
                pressed = control.parse(custom_id)
            except (KeyError, msgspec.ValidationError) as error:
                raise Refusal("unknown-control") from error
            request.match_id, request.context = getattr(pressed, "match_id", None), context
            request.seat = None if request.match_id is None else seat
            await handler(request, pressed)

        await self.serve(interaction, handle)

    def _command(
        self, feature: object, method: Handler, slash: Slash
    ) -> app_commands.Command[Any, ..., None]:
        @wraps(method)
        async def callback(interaction: discord.Interaction, **options: object) -> None:
            await self.serve(interaction, lambda request: method(request, **options))

        # discord.py tells a method from a function by this name.
        callback.__qualname__ = callback.__name__
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=slash.name, description=translated(f"command-{slash.name}"), callback=callback
        )
        for option, suggest in slash.suggest.items():
            command.autocomplete(option)(self._autocomplete(feature, suggest))
        return command

    def _member_menu(self, method: Handler, key: str) -> app_commands.ContextMenu:
        @app_commands.guild_only()
        async def callback(interaction: discord.Interaction, member: discord.Member) -> None:
            await self.serve(interaction, lambda request: method(request, member))

        # discord.py tells a method from a function by this name.
        callback.__qualname__ = callback.__name__
        return app_commands.ContextMenu(name=translated(key), callback=callback)

    def _autocomplete(self, feature: object, suggest: Suggest) -> Any:
        async def choices(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            try:
                async with asyncio.timeout(SUGGESTION_SECONDS):
                    found = await suggest(feature, self._new_request(interaction), typed)
            except (Refusal, OperationalError, TimeoutError):
                return []
            return [
                app_commands.Choice(name=clipped(label, LONGEST_ITEM), value=value)
                for label, value in found[:MENU_ITEMS]
            ]

        return choices

    async def serve(
        self, interaction: discord.Interaction, handle: Callable[[Request], Awaitable[None]]
    ) -> None:
        """Run a handler. It is deferred if it is slow, and a refusal or an error becomes a private answer."""
        request = self._new_request(interaction)
        deferring = asyncio.create_task(_defer_in_time(request))
        try:
            try:
                with self._limiter.admit(request.person_id):
                    await self._try_to_note(request)
                    await handle(request)
                await request.acknowledge()
                outcome = "done"
            except (Refusal, Refused) as error:
                await request.reply(await self._explanation(request, error))
                outcome = "refused"
        except Exception as error:
            if isinstance(error, OperationalError):
                self._note_outage(error)
            await _apologise(request, error)
            outcome = "failed"
        finally:
            deferring.cancel()
        metrics.INTERACTIONS.labels(outcome).inc()

    async def _try_to_note(self, request: Request) -> None:
        """A database that cannot be written to may still serve a press that only reads."""
        try:
            await self._note_press(request.person_id)
        except DBAPIError as error:
            if isinstance(error, OperationalError):
                self._note_outage(error)

    async def _explanation(self, request: Request, error: Refusal | Refused) -> Message | str:
        if isinstance(error, Refused):
            return await self._explain(request, error)
        if error.reason == "busy":
            # Without the database, which is overloaded or closing.
            return Words(request.presser.language).refusal(error)
        return (await request.words()).marked_up_refusal(error)


async def _defer_in_time(request: Request) -> None:
    await asyncio.sleep(request.defer_at - asyncio.get_running_loop().time())
    with suppress(*CALL_ERRORS):
        await asyncio.shield(request.acknowledge())


async def _apologise(request: Request, error: Exception) -> None:
    fault = fault_of(error)
    if request.interaction.client.is_closed():
        # Only a press that was turned away during shutdown is still being answered by now.
        return
    if isinstance(error, OperationalError):
        log.debug("An interaction on match %s did not count", request.match_id)
    elif fault is Fault.OURS:
        log.error("An interaction on match %s failed", request.match_id, exc_info=error)
    else:
        log.warning("Discord took no answer on match %s: %s", request.match_id, fault.name)
    if fault is not Fault.TOKEN_GONE:
        with suppress(*CALL_ERRORS):
            await request.reply(Words(request.presser.language)(_apology(error)))


def _apology(error: Exception) -> str:
    if isinstance(error, DBAPIError):
        return "sorry-storage"
    return "sorry-blocked" if fault_of(error) is Fault.BLOCKED_TEXT else "sorry"
