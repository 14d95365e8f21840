"""`/play`, the box, the lobby and Rematch."""

from bot.discord_ui import places, showing
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import lobby
from bot.matches.model import Match, Phase
from bot.matches.people import Pace
from bot.matches.posts import Sitting
from bot.matches.service import Change
from bot.matches.time import Instant
from bot.screens.box import box, game_named
from bot.screens.lobby import options_panel
from bot.screens.words import language_of
from games.core.types import Refusal
from games.opponents.base import Level


async def play(
    request: Request, game: str | None, pace: str | None = None, position: str | None = None
) -> None:
    words = await request.words()
    if game is None:
        await request.reply(box(words))
        return
    game_id = game_named(game, words)
    settings = await places.check_place(request, opening=True)
    try:
        match = lobby.new_lobby(
            game_id,
            await request.person(),
            guild_id=request.guild_id,
            language=settings.language or language_of(request.interaction.guild_locale),
            pace=Pace(pace) if pace else settings.pace,
            threaded=places.wants_thread(request, settings),
            options={"position": position} if position else {},
        )
    except Refusal as refusal:
        await request.reply((await request.words(game_id)).marked_up_refusal(refusal))
        return
    await _post_lobby(request, await request.services.matches.open(match, request.channel_id))


async def _post_lobby(request: Request, sitting: Sitting) -> None:
    request.about(sitting.match.id)
    await showing.follow_up(request, sitting, showing.anew, once=True)


@route("open")
async def open_from_box(request: Request, game_id: str | None = None) -> None:
    await play(request, game_id or request.values[0])


@route("box")
async def filter_box(request: Request, changed: str, other: str) -> None:
    chosen, kept = int(request.values[0]), int(other)
    players, minutes = (chosen, kept) if changed == "players" else (kept, chosen)
    await request.update(box(await request.words(), players, minutes))


@route("lobby")
async def in_lobby(request: Request, match_id: str, key: str) -> None:
    service, person_id = request.services.matches, request.person_id
    if key == "options":
        match = (await request.sitting(match_id)).match
        match.require(Phase.LOBBY)
        await request.reply(options_panel(match, await request.words(match.game_id)))
        return
    if key == "join":
        await service.check_room_for(person_id)
    if key in ("start", "quick"):
        await places.check_place(request)
    person, seed = await request.person(), service.new_seed()
    changes: dict[str, Change] = {
        "join": lambda match, now: lobby.join(match, person),
        "leave": lambda match, now: lobby.leave(match, person_id, now),
        "switch-team": lambda match, now: lobby.switch_team(match, person_id),
        "add-computer": lambda match, now: lobby.add_computer(match, person_id),
        "remove-computer": lambda match, now: lobby.remove_computer(match, person_id),
        "level": lambda match, now: lobby.set_level(match, person_id, Level(request.values[0])),
        "start": lambda match, now: lobby.start(match, person_id, seed, now),
        "quick": lambda match, now: lobby.start(match, person_id, seed, now, quick=True),
    }
    await showing.follow_up(
        request, await service.change(request.about(match_id), changes[key]), showing.in_place
    )


@route("option")
async def set_option(request: Request, match_id: str, name: str) -> None:
    value = request.values[0]

    def change(match: Match, now: Instant) -> None:
        if name == "pace":
            lobby.set_pace(match, request.person_id, Pace(value))
        elif name == "hints":
            lobby.allow_hints(match, request.person_id, value == "on")
        else:
            lobby.set_option(match, request.person_id, name, value)

    async def answer(request: Request, sitting: Sitting) -> None:
        await request.update(options_panel(sitting.match, await request.words(sitting.match.game_id)))

    await showing.follow_up(
        request, await request.services.matches.change(request.about(match_id), change), answer
    )


@route("rematch")
async def rematch(request: Request, match_id: str) -> None:
    """The first press opens a lobby, and later ones join it."""
    service, person = request.services.matches, await request.person()
    old = (await request.sitting(match_id)).match
    old.require(Phase.FINISHED, Phase.CLOSED)
    waiting = {
        each.match.id
        for each in await request.services.store.open_in_server(old.guild_id)
        if not each.match.has_started
    }
    if old.rematch_id is not None and old.rematch_id in waiting:
        await service.check_room_for(person.id)
        sitting = await service.change(
            old.rematch_id, lambda match, now: lobby.join(match, person), claim=False
        )
        await _post_lobby(request, await showing.claimed(request, sitting.match.id))
        return
    settings = await places.check_place(request, opening=True)
    match = lobby.rematch_of(old, person)
    match.threaded = places.wants_thread(request, settings)
    await _post_lobby(request, await service.open(match, request.channel_id))

    def remember(old: Match, now: Instant) -> None:
        old.rematch_id = match.id

    await service.change(old.id, remember, public=False, claim=False)
