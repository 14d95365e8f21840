"""The messages and threads of all channels, the calls that change them, and the phones that they ring."""

import re
from bisect import bisect
from collections import defaultdict
from typing import NamedTuple

from aiohttp import web
from cachetools import TTLCache

from bot.bench.standin import payloads
from bot.bench.standin.forms import Rejected, invalid, read_form, written
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import EPHEMERAL, SUPPRESS_NOTIFICATIONS, Json, Message

NONCE_SECONDS = 120


class Ring(NamedTuple):
    """A push notification."""

    user_id: int
    message: Message
    """As it was sent. An edit rings nobody."""

    @property
    def text(self) -> str:
        """What the phone shows, which is nothing for a V2 message."""
        return self.message.content


class Channels:
    def __init__(self) -> None:
        self._messages: defaultdict[int, dict[int, Message]] = defaultdict(dict)
        self._nonces: TTLCache[str, Message] = TTLCache(100_000, NONCE_SECONDS)
        self._parents: dict[int, int] = {}
        self.threads: dict[int, bool] = {}
        """Whether each is archived, by its id."""
        self.rings: list[Ring] = []
        self.out_of_reach: set[int] = set()
        """The channels of servers that the bot's user is not in."""

    def describe(self, channel_id: int) -> Json:
        if user_id := payloads.recipient_of(channel_id):
            return payloads.dm_channel(user_id)
        if channel_id in self._parents:
            return payloads.thread(channel_id, self._parents[channel_id])
        return payloads.text_channel(channel_id)

    def history(self, channel_id: int) -> list[Message]:
        """Oldest first, without the ephemeral ones."""
        return [each for each in self._messages[channel_id].values() if not each.flags & EPHEMERAL]

    def keep(self, message: Message) -> Message:
        self._messages[message.channel_id][message.id] = message
        return message

    def create(self, channel_id: int, form: Json, uploads: list[str], *, to: int | None = None) -> Message:
        """It rings those whom it mentions, and `to`."""
        message = written(Message(payloads.snowflake(), channel_id, form.get("flags") or 0), form, uploads)
        if not message.flags & (EPHEMERAL | SUPPRESS_NOTIFICATIONS):
            self.rings += [Ring(id, message) for id in ([to] if to else _mentioned(message, form))]
        return self.keep(message)

    def change(self, channel_id: int, id: int, form: Json, uploads: list[str]) -> Message:
        return self.keep(written(self.find(channel_id, id), form, uploads))

    def remove(self, channel_id: int, id: int) -> None:
        del self._messages[channel_id][self.find(channel_id, id).id]

    def current(self, message: Message) -> Message | None:
        """The message as it is now, unless it has been deleted."""
        return self._messages[message.channel_id].get(message.id)

    def find(self, channel_id: int, id: int) -> Message:
        if id not in self._messages[channel_id]:
            raise Rejected(404, 10008, "Unknown Message")
        return self._messages[channel_id][id]

    async def send(self, request: web.Request) -> web.Response:
        form, uploads = await read_form(request)
        nonce = str(form.get("nonce", ""))
        if len(nonce) > 25:
            raise invalid("a nonce over 25 characters")
        message = self._nonces.get(nonce) if nonce and form.get("enforce_nonce") else None
        if message is None:
            channel_id = int(request.match_info["channel"])
            message = self.create(channel_id, form, uploads, to=payloads.recipient_of(channel_id))
            self._nonces[nonce] = message
            await self._sent(message)
        return answer(payloads.message(self.current(message) or message))

    async def _sent(self, message: Message) -> None:
        """Runs once a message stands in its channel, and before its sender hears of that."""

    async def around(self, request: web.Request) -> web.Response:
        """Newest first."""
        history = self.history(int(request.match_info["channel"]))
        middle = bisect(history, int(request.query["around"]), key=lambda each: each.id)
        reach = int(request.query["limit"]) // 2
        nearby = history[max(0, middle - reach) : middle + reach]
        return answer([payloads.message(each) for each in reversed(nearby)])

    async def get(self, request: web.Request) -> web.Response:
        return answer(payloads.message(self.find(*_ids(request))))

    async def edit(self, request: web.Request) -> web.Response:
        return answer(payloads.message(self.change(*_ids(request), *await read_form(request))))

    async def delete(self, request: web.Request) -> web.Response:
        self.remove(*_ids(request))
        return web.Response(status=204)

    async def open_thread(self, request: web.Request) -> web.Response:
        """A thread has the id of the message that it starts from."""
        name, start = (await request.json())["name"], self.find(*_ids(request))
        if not 0 < len(name) <= 100:
            raise invalid(f"a thread's name of {len(name)} characters")
        if start.id in self._parents:
            raise Rejected(400, 160004, "A thread has already been created for this message")
        if self.describe(start.channel_id)["type"] != 0:
            raise Rejected(400, 50024, "Cannot execute action on this channel type")
        self._parents[start.id], self.threads[start.id] = start.channel_id, False
        return answer(self.describe(start.id) | {"name": name}, 201)

    async def delete_thread(self, request: web.Request) -> web.Response:
        thread = self.describe(id := int(request.match_info["channel"]))
        if self._parents.pop(id, None) is None:
            raise Rejected(403, 50013, "Missing Permissions")
        self._messages.pop(id, None)
        del self.threads[id]
        return answer(thread)

    async def archive_thread(self, request: web.Request) -> web.Response:
        """Whoever has opened a thread may archive it."""
        if (id := int(request.match_info["channel"])) not in self.threads:
            raise Rejected(403, 50013, "Missing Permissions")
        self.threads[id] = (await request.json())["archived"]
        return answer(self.describe(id))


def _mentioned(message: Message, form: Json) -> list[int]:
    allowed = form.get("allowed_mentions", {"parse": ["users"]})
    named = set(map(int, re.findall(r"<@(\d+)>", message.text)))
    return sorted(
        named if "users" in allowed.get("parse", ()) else named & set(map(int, allowed.get("users", ())))
    )


def _ids(request: web.Request) -> tuple[int, int]:
    return int(request.match_info["channel"]), int(request.match_info["message"])
