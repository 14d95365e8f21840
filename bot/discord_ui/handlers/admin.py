"""`/admin`, for those who may manage the server. Every press checks that again."""

from msgspec.structs import replace

from bot.discord_ui.handlers.finding import bring_here
from bot.discord_ui.places import require_manager
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import turns
from bot.matches.model import Cause, Match, Phase
from bot.matches.people import Pace
from bot.matches.time import Instant
from bot.screens import settings as panels
from bot.screens.listing import match_list


@route("admin")
async def admin(request: Request, name: str | None = None) -> None:
    require_manager(request)
    directory, values = request.services.directory, request.values
    settings = await directory.server(request.guild_id)
    match name:
        case "channels":
            settings = replace(settings, channels=tuple(map(int, values)))
        case "threads":
            settings = replace(settings, threads=values[0] != panels.OFF)
        case "language":
            settings = replace(settings, language=None if values[0] == panels.AUTO else values[0])
        case "pace":
            settings = replace(settings, pace=Pace(values[0]))
    if name:
        await directory.set_server(request.guild_id, settings)
    await request.show(panels.server(settings, await request.words()))
    if name == "language":
        await _translate_tables(request, request.public_language(settings))


async def _translate_tables(request: Request, language: str) -> None:
    """Each table changes with its next move, which spares the server a flood of edits."""

    def translate(match: Match, now: Instant) -> None:
        match.language = language

    for sitting in await request.services.store.open_in_server(request.guild_id):
        if sitting.match.language != language:
            await request.services.matches.change(sitting.match.id, translate, public=False, claim=False)


@route("server")
async def server_matches(request: Request, page: str = "0") -> None:
    require_manager(request)
    sittings = await request.services.store.open_in_server(request.guild_id)
    words, now = await request.words(), request.services.clock.now()
    actions = ["move-here", "end"]
    await request.show(
        match_list(sittings, request.person_id, words, now, verb="server", page=int(page), actions=actions)
    )


@route("move-here")
async def move_here(request: Request) -> None:
    require_manager(request)
    await bring_here(request, await request.sitting(request.values[0]))


@route("end")
async def end(request: Request) -> None:
    require_manager(request)

    def close(match: Match, now: Instant) -> None:
        match.require(Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)
        turns.close(match, Cause.ADMIN, now)

    await request.services.matches.change(
        (await request.sitting(request.values[0])).match.id, close, claim=False
    )
    await server_matches(request)
