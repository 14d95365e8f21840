"""The stand-in, with the faults that a test may ask for and a record of what the bot sent."""

import asyncio

from aiohttp import web

from bot.bench.process import until
from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import read_form
from bot.bench.standin.gateway import Gateway
from bot.bench.standin.limits import answer, too_many
from bot.bench.standin.payloads import recipient_of
from bot.bench.standin.server import API, StandIn

UNKNOWN_ERROR = 4000
STORM_RETRY_SECONDS = 0.3


class FaultyChannels(Channels):
    history_is_readable = True
    after_send = None
    """Is awaited once a message stands in its channel, and before its sender hears of that."""

    def forget_nonces(self):
        self._nonces.clear()

    async def _sent(self, message):
        if self.after_send:
            await self.after_send(message)

    async def around(self, request):
        """Without Read Message History, Discord gives an empty list."""
        return await super().around(request) if self.history_is_readable else answer([])


class FaultyGateway(Gateway):
    reachable = True
    down = frozenset()
    """The shards whose resume is left unanswered for now."""

    async def drop(self, *shards, resumable=True):
        """Close the connections of these shards, or of all."""
        for shard in shards or list(self.sessions):
            session = self.sessions[shard] if resumable else self.sessions.pop(shard)
            if line := session.line:
                session.line = None
                await line.socket.close(code=UNKNOWN_ERROR)

    async def serve(self, request):
        if not self.reachable:
            raise web.HTTPBadGateway
        return await super().serve(request)

    async def _resume(self, line, data):
        await until(lambda: all(self.sessions[shard].id != data["session_id"] for shard in self.down), None)
        await super()._resume(line, data)


class FaultyStandIn(StandIn):
    gateway_type, channels_type = FaultyGateway, FaultyChannels

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.storm = None
        """The status with which every counted call fails for now."""
        self.storm_hits_answers = False
        self.upload_seconds = 0
        """How long a request with a file takes to arrive."""
        self.dm_error = None
        """The code of the 400 with which opening a DM, or sending one, fails for now."""
        self.refuses = lambda request: None
        """Gives the status and the code with which a request fails, if it does."""
        self.bodies = []
        """The method, the path and the JSON of each request that had any."""

    async def _respond(self, request, handler):
        if self.storm and (self.storm_hits_answers or "token" not in request.match_info):
            if self.storm == 429:
                return too_many(STORM_RETRY_SECONDS, overall=True)
            return web.Response(status=self.storm, text="upstream connect error")
        if request.body_exists:
            form, uploads = await read_form(request)
            self.bodies.append((request.method, request.path.removeprefix(API), form))
            if uploads and self.upload_seconds:
                await asyncio.sleep(self.upload_seconds)
        if refusal := self.refuses(request):
            return answer({"code": refusal[1], "message": "Refused"}, refusal[0])
        if self.dm_error and request.method == "POST" and _is_about_a_dm(request):
            return answer({"code": self.dm_error, "message": "Refused"}, 400)
        return await super()._respond(request, handler)


def _is_about_a_dm(request):
    return request.path.endswith("/users/@me/channels") or recipient_of(
        int(request.match_info.get("channel", 0))
    )
