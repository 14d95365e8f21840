"""The application: its install settings and its commands."""

from aiohttp import web

from bot.bench.standin import payloads
from bot.bench.standin.forms import Rejected
from bot.bench.standin.limits import answer
from bot.bench.standin.payloads import ADMINISTRATOR, ALL_PERMISSIONS, APPLICATION, Json

SLASH, ENTRY_POINT = 1, 4
ENTRY_POINT_OMITTED = 50240
VERIFIED_BOT = 1 << 16


class Application:
    def __init__(self) -> None:
        self.install_params: Json | None = {
            "scopes": ["applications.commands", "bot"],
            "permissions": str(ALL_PERMISSIONS & ~ADMINISTRATOR),
        }
        """What the portal's install link asks of a server."""
        self.user_install = self.is_verified = False
        self.portal: Json = {}
        """Any other fields that have been changed in the portal."""
        self.commands: list[Json] = []

    def add_entry_point(self) -> None:
        """As Discord does once Activities are switched on in the portal."""
        launch = {"type": ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}
        self.commands.append(self._registered(launch))

    def command(self, name: str, kind: int = SLASH) -> Json | None:
        return next((each for each in self.commands if (each["name"], each["type"]) == (name, kind)), None)

    async def own_user(self, request: web.Request) -> web.Response:
        return answer(payloads.user(APPLICATION) | {"public_flags": VERIFIED_BOT if self.is_verified else 0})

    async def describe(self, request: web.Request) -> web.Response:
        params = self.install_params
        installs: Json = {"0": {"oauth2_install_params": params} if params else {}}
        if self.user_install:
            installs["1"] = {
                "oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}
            }
        texts = {"id": str(APPLICATION), "name": "Parlour", "description": "", "icon": None, "verify_key": ""}
        settings = {"bot_public": True, "bot_require_code_grant": False, "integration_types_config": installs}
        owned = {"owner": payloads.user(1), "flags": 0}
        return answer(texts | settings | owned | ({"install_params": params} if params else {}) | self.portal)

    async def edit(self, request: web.Request) -> web.Response:
        """The installs that are given replace all that there were."""
        changes = await request.json()
        if installs := changes.pop("integration_types_config", None):
            self.portal.pop("integration_types_config", None)
            self.install_params, self.user_install = installs["0"]["oauth2_install_params"], "1" in installs
        if "interactions_endpoint_url" in changes:
            self.portal["interactions_endpoint_url"] = changes["interactions_endpoint_url"]
        return await self.describe(request)

    async def list_commands(self, request: web.Request) -> web.Response:
        return answer(self.commands)

    async def replace_commands(self, request: web.Request) -> web.Response:
        new = [self._registered(each) for each in await request.json()]
        if _has_entry_point(self.commands) and not _has_entry_point(new):
            raise Rejected(400, ENTRY_POINT_OMITTED, "A bulk update cannot remove the Entry Point command")
        self.commands = new
        return answer(new)

    def _registered(self, command: Json) -> Json:
        """A command keeps its id for as long as it keeps its name."""
        kind = command.get("type") or SLASH
        old = self.command(command["name"], kind)
        id = old["id"] if old else str(payloads.snowflake())
        ids = {"id": id, "type": kind, "application_id": str(APPLICATION), "version": "1"}
        return {"description": ""} | command | ids


def _has_entry_point(commands: list[Json]) -> bool:
    return any(each["type"] == ENTRY_POINT for each in commands)
