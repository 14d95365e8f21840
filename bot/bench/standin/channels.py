"""The messages of all channels, and the calls that send, edit and delete them."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Awaitable, Callable

from aiohttp import web
from cachetools import TTLCache

from bot.bench.standin import payloads
from bot.bench.standin.forms import Rejected, invalid, read_form, written
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import EPHEMERAL, Json, Message

NONCE_SECONDS = 120


class Channels:
    def __init__(self) -> None:
        self._messages: defaultdict[int, dict[int, Message]] = defaultdict(dict)
        self._nonces: TTLCache[str, Message] = TTLCache(100_000, NONCE_SECONDS)
        self.history_is_readable = True
        self.after_send: Callable[[Message], Awaitable[None]] | None = None
        """Runs once a message stands in its channel, and before its sender hears of that."""

    def forget_nonces(self) -> None:
        self._nonces.clear()

    def history(self, channel_id: int) -> list[Message]:
        """Oldest first, without the ephemeral ones."""
        return [each for each in self._messages[channel_id].values() if not each.flags & EPHEMERAL]

    def keep(self, message: Message) -> Message:
        self._messages[message.channel_id][message.id] = message
        return message

    def create(self, channel_id: int, form: Json, uploads: list[str]) -> Message:
        return self.keep(
            written(Message(payloads.snowflake(), channel_id, form.get("flags", 0)), form, uploads)
        )

    def change(self, channel_id: int, id: int, form: Json, uploads: list[str]) -> Message:
        return self.keep(written(self._find(channel_id, id), form, uploads))

    def remove(self, channel_id: int, id: int) -> None:
        del self._messages[channel_id][self._find(channel_id, id).id]

    def _find(self, channel_id: int, id: int) -> Message:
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
            message = self._nonces[nonce] = self.create(int(request.match_info["channel"]), form, uploads)
            if self.after_send:
                await self.after_send(message)
        return answer(payloads.message(self._messages[message.channel_id].get(message.id, message)))

    async def around(self, request: web.Request) -> web.Response:
        """Newest first. Without Read Message History, Discord gives an empty list."""
        history = self.history(int(request.match_info["channel"])) if self.history_is_readable else []
        middle = bisect(history, int(request.query["around"]), key=lambda each: each.id)
        reach = int(request.query["limit"]) // 2
        nearby = history[max(0, middle - reach) : middle + reach]
        return answer([payloads.message(each) for each in reversed(nearby)])

    async def edit(self, request: web.Request) -> web.Response:
        return answer(payloads.message(self.change(*_ids(request), *await read_form(request))))

    async def delete(self, request: web.Request) -> web.Response:
        self.remove(*_ids(request))
        return web.Response(status=204)


def _ids(request: web.Request) -> tuple[int, int]:
    return int(request.match_info["channel"]), int(request.match_info["message"])
