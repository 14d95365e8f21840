"""The HTTP side: the routes, who may call them and how often, and the faults that a test may ask for."""

import secrets
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.bench.standin import payloads
from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import LARGEST_FILE, Rejected
from bot.bench.standin.gateway import Gateway
from bot.bench.standin.interactions import Interactions
from bot.bench.standin.limits import Limits, answer, headers_of, too_many
from bot.bench.standin.payloads import Json

HOST = "127.0.0.1"
API = "/api/v10"
STORM_RETRY_SECONDS = 0.3


class StandIn:
    def __init__(self, guild_ids: Sequence[int], *, calls_a_second: int = 50) -> None:
        self.token = secrets.token_urlsafe(24)
        self.guild_ids, self.calls_a_second = guild_ids, calls_a_second
        self.permissions = 2**50 - 1
        self.gateway = Gateway(self.token, guild_ids)
        self.channels = Channels()
        self.interactions = Interactions(self.gateway, self.channels)
        self.storm: int | None = None
        """The status with which every rationed call fails for now."""
        self.storm_hits_answers = False
        self.calls: Counter[int] = Counter()
        """The calls that count against the global limit, by their channel."""
        self.statuses: Counter[int] = Counter()
        self.complaints: list[str] = []
        """Requests that were wrong in themselves, and not just late or unlucky."""
        self.limits = Limits(calls_a_second)
        self._commands: list[Json] = []
        self._runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        address = f"{HOST}:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}{API}", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    def _application(self) -> web.Application:
        application = web.Application(middlewares=[self._front_door], client_max_size=2 * LARGEST_FILE)
        channels, interactions = self.channels, self.interactions
        application.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get(API + "/users/@me", _always(payloads.user(payloads.APPLICATION))),
                web.get(API + "/oauth2/applications/@me", _always(payloads.application())),
                web.get(API + "/users/@me/guilds", self._guilds),
                web.post(API + "/users/@me/channels", _open_dm),
                web.get(API + "/guilds/{guild}/members/{user}", _member),
                web.route("*", API + "/applications/{application}/commands", self._sync),
                web.get(API + "/channels/{channel}/messages", channels.around),
                web.post(API + "/channels/{channel}/messages", channels.send),
                web.patch(API + "/channels/{channel}/messages/{message}", channels.edit),
                web.delete(API + "/channels/{channel}/messages/{message}", channels.delete),
                web.post(API + "/interactions/{id}/{token}/callback", interactions.callback),
                web.post(API + "/webhooks/{application}/{token}", interactions.follow_up),
                web.patch(
                    API + "/webhooks/{application}/{token}/messages/@original", interactions.edit_original
                ),
            ]
        )
        return application

    @web.middleware
    async def _front_door(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith(API):
            return await handler(request)
        try:
            if request.match_info.http_exception:
                raise Rejected(400, 0, "The stand-in has no such route")
            if "token" not in request.match_info:
                response = await self._rationed(request, handler)
            else:
                response = self._storm() if self.storm and self.storm_hits_answers else await handler(request)
        except Rejected as rejected:
            if rejected.status == 400:
                self.complaints.append(f"{request.method} {request.path[:60]}: {rejected}")
            response = answer({"code": rejected.code, "message": str(rejected)}, rejected.status)
        except ConnectionError:
            # The caller died in the middle of its request.
            return web.Response(status=400)
        self.statuses[response.status] += 1
        return response

    async def _rationed(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise Rejected(401, 0, "401: Unauthorized")
        channel, resource = request.match_info.get("channel"), request.match_info.route.resource
        self.calls[int(channel or 0)] += 1
        if self.storm:
            return self._storm()
        if not self.limits.overall.take():
            return too_many(self.limits.overall.left, overall=True)
        if not (channel and resource):
            return await handler(request)
        bucket = f"{zlib.crc32(f'{request.method} {resource.canonical}'.encode()):08x}"
        window = self.limits.window(bucket, channel)
        response = await handler(request) if window.take() else too_many(window.left, overall=False)
        response.headers.update(headers_of(bucket, window))
        return response

    def _storm(self) -> web.Response:
        if self.storm == 429:
            return too_many(STORM_RETRY_SECONDS, overall=True)
        return web.Response(status=self.storm or 500, text="upstream connect error")

    async def _guilds(self, request: web.Request) -> web.Response:
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 200))
        return answer(
            [
                {"id": str(id), "name": payloads.guild(id)["name"], "permissions": str(self.permissions)}
                for id in [id for id in self.guild_ids if id > after][:limit]
            ]
        )

    async def _sync(self, request: web.Request) -> web.Response:
        if request.method == "PUT":
            ids = {"application_id": request.match_info["application"], "version": "1"}
            self._commands = [each | ids | {"id": str(payloads.snowflake())} for each in await request.json()]
        return answer(self._commands)


def _always(document: Json) -> Handler:
    async def handler(request: web.Request) -> web.Response:
        return answer(document)

    return handler


async def _open_dm(request: web.Request) -> web.Response:
    return answer(payloads.dm_channel(int((await request.json())["recipient_id"])))


async def _member(request: web.Request) -> web.Response:
    return answer(payloads.member(int(request.match_info["user"])))
