"""Presses, and the calls that answer them."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field

from aiohttp import web
from cachetools import TTLCache

from bot.bench.standin import payloads
from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import BUTTON, SELECT, Rejected, invalid, read_form
from bot.bench.standin.gateway import Gateway
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import Message

REPLY, DEFERRED_UPDATE, UPDATE = 4, 6, 7
SECONDS_TO_ANSWER, TOKEN_SECONDS = 3, 15 * 60


@dataclass
class Press:
    on: Message
    at: float = field(default_factory=time.perf_counter)
    callback: int | None = None
    """The type of the first answer."""
    shown: Message | None = None
    """The first message that it brought: the pressed one changed, or a new one."""
    seconds: float = 0.0
    """From the press until then."""
    done: asyncio.Event = field(default_factory=asyncio.Event)

    def show(self, message: Message) -> Message:
        if self.shown is None:
            self.shown, self.seconds = message, time.perf_counter() - self.at
            self.done.set()
        return message


class Interactions:
    def __init__(self, gateway: Gateway, channels: Channels) -> None:
        self._gateway, self._channels = gateway, channels
        self._presses: TTLCache[str, Press] = TTLCache(10_000, TOKEN_SECONDS)

    async def press(
        self, user_id: int, guild_id: int | None, on: Message, custom_id: str, values: list[str]
    ) -> Press:
        """Use a button, or with `values` a select. Without a server, the message is a DM."""
        token = secrets.token_urlsafe(60)
        press = self._presses[token] = Press(on)
        data = {"custom_id": custom_id, "component_type": SELECT if values else BUTTON, "values": values}
        event = payloads.press(payloads.snowflake(), token, user_id, guild_id, on, data)
        await self._gateway.dispatch(guild_id, "INTERACTION_CREATE", event)
        return press

    async def callback(self, request: web.Request) -> web.Response:
        form, uploads = await read_form(request)
        press = self._presses.get(request.match_info["token"])
        if press and press.callback:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if not press or time.perf_counter() > press.at + SECONDS_TO_ANSWER:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, on = form["type"], press.on
        interaction, resource = {"id": request.match_info["id"], "type": 3}, {"type": kind}
        if kind == UPDATE:
            press.show(self._channels.change(on.channel_id, on.id, form["data"], uploads))
        elif kind == REPLY:
            press.show(self._channels.create(on.channel_id, form["data"], uploads))
        elif kind != DEFERRED_UPDATE:
            raise invalid(f"the stand-in does not take callback type {kind}")
        press.callback = kind
        if press.shown:
            interaction["response_message_id"] = str(press.shown.id)
            resource["message"] = payloads.message(press.shown)
        return answer({"interaction": interaction, "resource": resource})

    async def edit_original(self, request: web.Request) -> web.Response:
        press = self._answered(request)
        original = press.shown if press.shown and press.callback == REPLY else press.on
        changed = self._channels.change(original.channel_id, original.id, *await read_form(request))
        return answer(payloads.message(press.show(changed)))

    async def follow_up(self, request: web.Request) -> web.Response:
        press = self._answered(request)
        message = self._channels.create(press.on.channel_id, *await read_form(request))
        return answer(payloads.message(press.show(message)))

    def _answered(self, request: web.Request) -> Press:
        press = self._presses.get(request.match_info["token"])
        if not (press and press.callback):
            raise Rejected(404, 10015, "Unknown Webhook")
        return press
