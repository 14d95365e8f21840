"""Presses and slash commands, and the calls that answer them."""

import asyncio
import math
import secrets
import time
from dataclasses import dataclass, field

from aiohttp import web
from cachetools import TTLCache

from bot.bench.standin import payloads
from bot.bench.standin.application import Application
from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import BUTTON, CHANNEL_SELECT, USER_SELECT, Rejected, invalid, read_form
from bot.bench.standin.gateway import Gateway
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import ALL_PERMISSIONS, EPHEMERAL, LOADING, Json, Message

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
CALLBACKS = {
    COMMAND: (REPLY, DEFERRED_REPLY),
    COMPONENT: (REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
}
USER_OPTION = 6
USER_INSTALL_FOLLOW_UPS = 5
SECONDS_TO_ANSWER, TOKEN_SECONDS = 3, 15 * 60


@dataclass
class Press:
    """An interaction of any kind, and what has come of it."""

    kind: int
    channel_id: int
    original: Message | None = None
    """What `@original` means: the pressed message, unless the first answer was a new one."""
    at: float = field(default_factory=time.perf_counter)
    refused: bool = False
    """Discord did not pass it on, since the control is gone or the choice was selected already."""
    callback: int | None = None
    """The type of the first answer."""
    shown: Message | None = None
    """The first message that it brought: the pressed one changed, or a new one."""
    latest: Message | None = None
    """The last message that it has brought so far."""
    follow_ups_left: float = math.inf
    choices: list[Json] = field(default_factory=list)
    seconds: float = 0.0
    """From the press until it was shown."""
    done: asyncio.Event = field(default_factory=asyncio.Event)

    def show(self, message: Message) -> Message:
        self.latest = message
        if self.shown is None:
            self.shown, self.seconds = message, time.perf_counter() - self.at
            self.done.set()
        return message


class Interactions:
    """Without a server, an interaction is in a DM. A server that the gateway does not list has the
    application's commands but not its bot, as after an install without the `bot` scope.
    """

    def __init__(self, gateway: Gateway, channels: Channels, application: Application) -> None:
        self._gateway, self._channels, self._application = gateway, channels, application
        self._presses: TTLCache[str, Press] = TTLCache(10_000, TOKEN_SECONDS)
        self._selections: TTLCache[tuple[int, int, str], list[str]] = TTLCache(10_000, TOKEN_SECONDS)
        """What stands selected in a menu, by the user, the message and the custom id."""
        self.locales: dict[int, str] = {}
        """Of the users whose Discord is not in English."""
        self.managers: set[int] = set()
        """The users who have every permission."""
        self.installers: set[int] = set()
        """The users who have installed the application for themselves, and can use it anywhere."""

    async def press(
        self, user_id: int, guild_id: int | None, on: Message, custom_id: str, values: list[str]
    ) -> Press:
        """Use a button, or with `values` a select. It is checked against the message as it is now."""
        press = Press(COMPONENT, on.channel_id, now := self._channels.current(on))
        control = now and next((part for part in now.parts if part.get("custom_id") == custom_id), None)
        sent: list[str] | None = values
        if now and control and control["type"] != BUTTON:
            sent = self._select(user_id, now, control, values)
        if not (now and control and sent is not None and _takes(control, sent)):
            press.refused = True
            press.done.set()
            return press
        values = sent
        data = {"custom_id": custom_id, "component_type": control["type"], "id": control.get("id")}
        if control["type"] != BUTTON:
            data["values"] = values
        if control["type"] == USER_SELECT:
            data["resolved"] = _users(values)
        elif control["type"] == CHANNEL_SELECT:
            channels = {id: self._channels.describe(int(id)) | {"permissions": "0"} for id in values}
            data["resolved"] = {"channels": channels}
        return await self._dispatch(press, user_id, guild_id, data=data, message=payloads.message(now))

    def _select(self, user_id: int, on: Message, menu: Json, picked: list[str]) -> list[str] | None:
        """What Discord sends, if anything. A menu keeps its selection for as long as it keeps its id."""
        key = user_id, on.id, menu["custom_id"]
        before = self._selections.get(key)
        if before and menu["type"] == USER_SELECT and menu.get("max_values", 1) > 1:
            picked = list(dict.fromkeys(before + picked))
        self._selections[key] = picked
        return None if picked == before else picked

    async def command(
        self,
        user_id: int,
        guild_id: int | None,
        channel_id: int,
        name: str,
        options: Json,
        *,
        typing: str | None = None,
    ) -> Press:
        """Use a slash command, or ask for the choices of the option that the user is `typing`."""
        if not (command := self._application.command(name)):
            raise LookupError(f"The bot has not registered /{name}")
        if guild_id is None and channel_id != payloads.dm_channel_id(user_id):
            is_offered = 1 in command.get("integration_types", ()) and 2 in command.get("contexts", ())
            if not (is_offered and user_id in self.installers):
                raise LookupError(f"/{name} is not offered in a DM between people")
        kinds = {each["name"]: each["type"] for each in command.get("options", ())}
        given = [
            {"name": key, "type": kinds[key], "value": value} | ({"focused": True} if key == typing else {})
            for key, value in options.items()
        ]
        users = _users([value for key, value in options.items() if kinds[key] == USER_OPTION])
        data = {
            "id": command["id"],
            "name": name,
            "type": command["type"],
            "options": given,
            "resolved": users,
        }
        press = Press(AUTOCOMPLETE if typing else COMMAND, channel_id)
        return await self._dispatch(press, user_id, guild_id, data=data)

    async def _dispatch(self, press: Press, user_id: int, guild_id: int | None, **details: Json) -> Press:
        between_people = guild_id is None and press.channel_id != payloads.dm_channel_id(user_id)
        if is_out_of_reach := between_people or bool(guild_id and guild_id not in self._gateway.guild_ids):
            self._channels.out_of_reach.add(press.channel_id)
        self._presses[token := secrets.token_urlsafe(60)] = press
        permissions = ALL_PERMISSIONS if user_id in self.managers else 0
        event = payloads.interaction(
            user_id, guild_id, self._channels.describe(press.channel_id), permissions
        )
        if is_out_of_reach and self.installers:
            press.follow_ups_left = USER_INSTALL_FOLLOW_UPS
            event["authorizing_integration_owners"] = {"1": str(min(self.installers))}
        if between_people:
            event |= {"context": 2, "channel": payloads.group_dm(press.channel_id)}
        event.update(details, type=press.kind, token=token, locale=self.locales.get(user_id, "en-US"))
        await self._gateway.dispatch(guild_id, "INTERACTION_CREATE", event)
        return press

    async def callback(self, request: web.Request) -> web.Response:
        form, uploads = await read_form(request)
        press = self._presses.get(request.match_info["token"])
        if press and press.callback:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if not press or time.perf_counter() > press.at + SECONDS_TO_ANSWER:
            raise Rejected(404, 10062, "Unknown interaction")
        kind = form["type"]
        self._take(press, kind, form.get("data") or {}, uploads)
        press.callback = kind
        if request.query.get("with_response") not in ("1", "true"):
            return web.Response(status=204)
        interaction: Json = {"id": request.match_info["id"], "type": press.kind}
        resource: Json = {"type": kind}
        if (message := press.original) and kind != DEFERRED_UPDATE:
            interaction["response_message_id"] = str(message.id)
            interaction["response_message_loading"] = bool(message.flags & LOADING)
            interaction["response_message_ephemeral"] = bool(message.flags & EPHEMERAL)
            resource["message"] = payloads.message(message)
        return answer({"interaction": interaction, "resource": resource})

    def _take(self, press: Press, kind: int, data: Json, uploads: list[str]) -> None:
        if kind not in CALLBACKS[press.kind]:
            raise invalid(f"callback type {kind} for an interaction of type {press.kind}")
        if kind == UPDATE and press.original:
            press.original = press.show(
                self._channels.change(press.channel_id, press.original.id, data, uploads)
            )
        elif kind == REPLY:
            press.original = press.show(self._channels.create(press.channel_id, data, uploads))
        elif kind == DEFERRED_REPLY:
            flags = LOADING | data.get("flags", 0) & EPHEMERAL
            press.original = self._channels.keep(Message(payloads.snowflake(), press.channel_id, flags))
        elif kind == CHOICES:
            choices = data["choices"]
            if len(choices) > 25 or not all(0 < len(each["name"]) <= 100 for each in choices):
                raise invalid("over 25 choices, or one whose name is empty or too long")
            press.choices = choices
            press.done.set()

    async def follow_up(self, request: web.Request) -> web.Response:
        """The first one after a deferred reply takes its place, and is as private as that was."""
        form, uploads = await read_form(request)
        press = self._answered(request)
        if not press.follow_ups_left:
            raise Rejected(400, 40094, "This interaction has hit the maximum number of follow up messages")
        press.follow_ups_left -= 1
        original = press.original and self._channels.current(press.original)
        if original and original.flags & LOADING:
            message = self._channels.change(press.channel_id, original.id, form, uploads)
        else:
            message = self._channels.create(press.channel_id, form, uploads)
        return answer(payloads.message(press.show(message)))

    async def get(self, request: web.Request) -> web.Response:
        return answer(payloads.message(self._channels.find(*self._ids(request))))

    async def edit(self, request: web.Request) -> web.Response:
        changed = self._channels.change(*self._ids(request), *await read_form(request))
        return answer(payloads.message(self._answered(request).show(changed)))

    async def delete(self, request: web.Request) -> web.Response:
        self._channels.remove(*self._ids(request))
        return web.Response(status=204)

    def _ids(self, request: web.Request) -> tuple[int, int]:
        press, name = self._answered(request), request.match_info["message"]
        return press.channel_id, press.original.id if name == "@original" and press.original else int(name)

    def _answered(self, request: web.Request) -> Press:
        press = self._presses.get(request.match_info["token"])
        if not (press and press.callback):
            raise Rejected(404, 10015, "Unknown Webhook")
        return press


def _takes(control: Json, values: list[str]) -> bool:
    offered = {option["value"] for option in control["options"]} if "options" in control else set(values)
    return not control.get("disabled") and offered >= set(values)


def _users(ids: list[str]) -> Json:
    return {"users": {id: payloads.user(int(id)) for id in ids}}
