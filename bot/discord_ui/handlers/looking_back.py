"""`/leaderboard`, `/stats`, `/history` and replays."""

import asyncio

from bot.discord_ui import places
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches.model import Match, Phase
from bot.matches.ratings import OVERALL, Scope
from bot.screens import figures, replay
from bot.screens.box import game_named
from bot.screens.words import Words
from games.core.playthrough import Entry
from games.core.types import Refusal


async def _scope(request: Request, game: str | None) -> Scope:
    """From a command's option, a button's id or a menu's choice."""
    game = game or next(iter(request.values), OVERALL)
    return OVERALL if game == OVERALL else game_named(game, await request.words())


@route("leaders")
async def leaderboard(request: Request, game: str | None = None) -> None:
    scope = await _scope(request, game)
    leaders = await request.services.figures.leaders(request.guild_id, scope, request.person_id)
    await request.show(figures.leaderboard(leaders, scope, await request.words(), private=True))


@route("share-leaders")
async def share_leaderboard(request: Request, game: str) -> None:
    settings, scope = await places.check_place(request), await _scope(request, game)
    leaders = await request.services.figures.leaders(request.guild_id, scope, request.person_id)
    words = Words(request.public_language(settings))
    await request.post(figures.leaderboard(leaders, scope, words, private=False))


@route("stats")
async def stats(request: Request, person_id: str | int, game: str | None = None) -> None:
    scope, asker = await _scope(request, game), await request.person()
    career = await request.services.figures.career(request.guild_id, scope, int(person_id))
    words, text_only = await request.words(), asker.preferences.text_only
    await request.show(figures.stats(career, int(person_id), scope, words, text_only=text_only))


@route("history")
async def history(request: Request, game: str | None, person_id: str | int, before: str = "0") -> None:
    services, scope, page = request.services, await _scope(request, game), figures.HISTORY_PAGE
    listed = await services.figures.history(
        request.guild_id, scope, int(person_id), before=int(before), most=page + 1
    )
    matches = [(await services.store.load(each.match_id)).match for each in listed[:page]]
    older = listed[page - 1].number if listed[page:] else None
    words = await request.words()
    await request.show(
        figures.history(matches, scope, int(person_id), words, older=older, newest=before == "0")
    )


async def _over(request: Request, match_id: str) -> tuple[Match, list[Entry]]:
    """Open hands are only for a match that cannot go on."""
    match = (await request.sitting(match_id)).match
    match.require(Phase.FINISHED, Phase.CLOSED)
    if not match.has_started:
        raise Refusal("phase-closed")
    return match, await request.services.store.log(match.id)


@route("replay")
async def step(request: Request, match_id: str | None = None, at: str = "0", key: str = "") -> None:
    """`key` tells the replay's own buttons, which turn its page, from those that open it."""
    match, log = await _over(request, match_id or request.values[0])
    person = await request.person()
    message = await asyncio.to_thread(
        replay.step, match, log, int(at), person.language, text_only=person.preferences.text_only
    )
    await (request.show if key else request.reply)(message)


@route("film")
async def share_film(request: Request, match_id: str) -> None:
    match, log = await _over(request, match_id)
    await places.check_place(request)
    projector = request.services.projector
    if projector.locked():
        raise Refusal("film-busy")
    async with projector:
        await request.acknowledge()
        await request.post(replay.shared(match, log, match.language))
