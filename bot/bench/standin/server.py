"""The HTTP side: the routes, who may call them, and how often."""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.bench.standin import payloads
from bot.bench.standin.application import ENTRY_POINT_OMITTED, Application
from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import INVALID_FORM, LARGEST_FILE, Rejected
from bot.bench.standin.gateway import Gateway
from bot.bench.standin.interactions import Interactions
from bot.bench.standin.limits import Limits, answer, headers_of, too_many

HOST = "127.0.0.1"
API = "/api/v10"
NO_SUCH_ROUTE = 0


class StandIn:
    gateway_type, channels_type = Gateway, Channels

    def __init__(self, guild_ids: Sequence[int], *, calls_a_second: int = 50) -> None:
        self.token = secrets.token_urlsafe(24)
        self.guild_ids, self.calls_a_second = guild_ids, calls_a_second
        self.permissions = payloads.ALL_PERMISSIONS
        self.application = Application()
        self.gateway = self.gateway_type(self.token, guild_ids)
        self.channels = self.channels_type()
        self.interactions = Interactions(self.gateway, self.channels, self.application)
        self.calls: Counter[int] = Counter()
        """The calls that count against the global limit, by their channel."""
        self.statuses: Counter[int] = Counter()
        self.complaints: list[str] = []
        """Requests that were wrong in themselves, and not just late or unlucky."""
        self.limits = Limits(calls_a_second)
        self._runner = web.AppRunner(self._routes(), access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        address = f"{HOST}:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}{API}", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    def _routes(self) -> web.Application:
        routes = web.Application(middlewares=[self._front_door], client_max_size=2 * LARGEST_FILE)
        application, channels, interactions = self.application, self.channels, self.interactions
        messages, webhook = API + "/channels/{channel}/messages", API + "/webhooks/{application}/{token}"
        routes.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get(API + "/users/@me", application.own_user),
                web.get(API + "/gateway/bot", self.gateway.describe),
                web.patch(API + "/applications/@me", application.edit),
                web.get(API + "/applications/@me", application.describe),
                web.get(API + "/oauth2/applications/@me", application.describe),
                web.get(API + "/applications/{application}/commands", application.list_commands),
                web.put(API + "/applications/{application}/commands", application.replace_commands),
                web.get(API + "/users/@me/guilds", self._guilds),
                web.post(API + "/users/@me/channels", _open_dm),
                web.get(API + "/guilds/{guild}/members/{user}", self._member),
                web.delete(API + "/channels/{channel}", self._delete_thread),
                web.patch(API + "/channels/{channel}", channels.archive_thread),
                web.get(messages, channels.around),
                web.post(messages, channels.send),
                web.get(messages + "/{message}", channels.get),
                web.patch(messages + "/{message}", channels.edit),
                web.delete(messages + "/{message}", channels.delete),
                web.post(messages + "/{message}/threads", channels.open_thread),
                web.post(API + "/interactions/{id}/{token}/callback", interactions.callback),
                web.post(webhook, interactions.follow_up),
                web.get(webhook + "/messages/{message}", interactions.get),
                web.patch(webhook + "/messages/{message}", interactions.edit),
                web.delete(webhook + "/messages/{message}", interactions.delete),
            ]
        )
        return routes

    @web.middleware
    async def _front_door(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith(API):
            return await handler(request)
        try:
            if request.match_info.http_exception:
                raise Rejected(400, NO_SUCH_ROUTE, "The stand-in has no such route")
            if "token" not in request.match_info:
                self._admit(request)
            response = await self._respond(request, handler)
        except Rejected as rejected:
            if rejected.status == 400 and rejected.code in (NO_SUCH_ROUTE, INVALID_FORM, ENTRY_POINT_OMITTED):
                self.complaints.append(f"{request.method} {request.path[:60]}: {rejected}")
            response = answer({"code": rejected.code, "message": str(rejected)}, rejected.status)
        except ConnectionError:
            # The caller died in the middle of its request.
            return web.Response(status=400)
        self.statuses[response.status] += 1
        return response

    def _admit(self, request: web.Request) -> None:
        """Check and count a call that is made with the bot's token."""
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise Rejected(401, 0, "401: Unauthorized")
        self.calls[channel_id := int(request.match_info.get("channel", 0))] += 1
        if channel_id in self.channels.out_of_reach:
            raise Rejected(403, 50001, "Missing Access")

    async def _respond(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Run the handler within the rate limits, from which an interaction's answers are exempt."""
        if "token" not in request.match_info and not self.limits.overall.take():
            return too_many(self.limits.overall.left, overall=True)
        channel, resource = request.match_info.get("channel"), request.match_info.route.resource
        if not (channel and resource):
            return await handler(request)
        route = f"{request.method} {resource.canonical}"
        window = self.limits.window(route, channel)
        response = await handler(request) if window.take() else too_many(window.left, overall=False)
        response.headers.update(headers_of(route, window))
        return response

    async def _guilds(self, request: web.Request) -> web.Response:
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 200))
        return answer(
            [
                {"id": str(id), "name": payloads.guild(id)["name"], "permissions": str(self.permissions)}
                for id in [id for id in self.guild_ids if id > after][:limit]
            ]
        )

    async def _delete_thread(self, request: web.Request) -> web.Response:
        if not self.permissions & (payloads.MANAGE_THREADS | payloads.ADMINISTRATOR):
            raise Rejected(403, 50013, "Missing Permissions")
        return await self.channels.delete_thread(request)

    async def _member(self, request: web.Request) -> web.Response:
        if int(request.match_info["guild"]) not in self.guild_ids:
            raise Rejected(404, 10004, "Unknown Guild")
        return answer(payloads.member(int(request.match_info["user"])))


async def _open_dm(request: web.Request) -> web.Response:
    return answer(payloads.dm_channel(int((await request.json())["recipient_id"])))
