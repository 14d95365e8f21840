"""Every interaction comes in here, and leaves with an answer whatever happens."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

import discord
from discord import ui
from sqlalchemy.exc import DBAPIError

from bot import metrics
from bot.discord_ui.faults import NETWORK_ERRORS, Fault, fault_of
from bot.discord_ui.request import Request
from bot.matches.service import Refused
from bot.screens.listing import refused
from bot.screens.message import Message
from bot.screens.words import Words
from games.core.types import Refusal

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_handlers: dict[str, Callable[..., Awaitable[None]]] = {}


def route(verb: str) -> Callable[[Handler], Handler]:
    """Handle the controls whose custom id starts with `verb`. The rest of the id comes as arguments."""

    def register(handler: Handler) -> Handler:
        assert verb not in _handlers, verb
        _handlers[verb] = handler
        return handler

    return register


class Pressed(ui.DynamicItem[ui.Item[Any]], template=r"[a-z-]+(:.*)?"):
    """Any control of any message that the bot has ever sent."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        verb, *arguments = self.custom_id.split(":")
        await serve(interaction, _handlers.get(verb, _unknown), *arguments)


async def _unknown(request: Request, *arguments: str) -> None:
    raise Refusal("unknown-control")


async def serve(
    interaction: discord.Interaction, handler: Callable[..., Awaitable[None]], *arguments: object
) -> None:
    """Run a handler. It is deferred if it is slow, and a refusal or an error becomes a private answer."""
    request = Request(interaction)
    watchdog = asyncio.create_task(_defer_in_time(request))
    try:
        try:
            with request.services.gate.admit(request.person_id):
                await handler(request, *arguments)
            await request.acknowledge()
            outcome = "done"
        except (Refusal, Refused) as error:
            await request.reply(await _explanation(request, error))
            outcome = "refused"
    except Exception as error:
        await _apologise(request, error)
        outcome = "failed"
    finally:
        watchdog.cancel()
    metrics.INTERACTIONS.labels(outcome).inc()


async def _explanation(request: Request, error: Refusal | Refused) -> Message | str:
    if isinstance(error, Refusal) and error.reason == "busy":
        # Without the database, which is overloaded or closing.
        return Words(request.presser.language).refusal(error)
    words = await request.words()
    if isinstance(error, Refusal):
        return words.marked_up_refusal(error)
    if not request.may_see(error.sitting):
        return words("no-unknown-match")
    return refused(
        error.refusal, error.sitting, request.person_id, words.language, request.services.clock.now()
    )


async def _defer_in_time(request: Request) -> None:
    await asyncio.sleep(request.seconds_to_defer())
    with suppress(discord.HTTPException, *NETWORK_ERRORS):
        await asyncio.shield(request.acknowledge())


async def _apologise(request: Request, error: Exception) -> None:
    fault = fault_of(error)
    if request.interaction.client.is_closed():
        # Only a press that was turned away during shutdown is still being answered by now.
        return
    if fault is Fault.OURS:
        log.error("An interaction on match %s failed", request.match_id, exc_info=error)
    else:
        log.warning("Discord took no answer on match %s: %s", request.match_id, fault.name)
    if fault is not Fault.TOKEN_GONE:
        with suppress(discord.HTTPException, *NETWORK_ERRORS):
            await request.reply(Words(request.presser.language)(_apology(error)))


def _apology(error: Exception) -> str:
    if isinstance(error, DBAPIError):
        return "sorry-storage"
    return "sorry-blocked" if fault_of(error) is Fault.BLOCKED_TEXT else "sorry"
