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
            language=request.public_language(settings),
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
    match = (await request.sitting(match_id)).match
    if key == "options":
        match.require(Phase.LOBBY)
        await request.reply(options_panel(match, await request.words(match.game_id)))
        return
    if key == "join":
        await service.check_room_for(person_id)
    if key in ("start", "quick"):
        await places.check_place(request)
    person, seed = await request.person(), service.new_seed()
    changes: dict[str, Change] = {
        "join": lambda match, now: lobby.join(match, person, now.running),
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
    services, person = request.services, await request.person()
    old = (await request.sitting(match_id)).match
    old.require(Phase.FINISHED, Phase.CLOSED)
    settings = await places.check_place(request, opening=True)
    if old.rematch_id and await _is_lobby(request, old.rematch_id):
        return await _join_rematch(request, old.rematch_id)
    match = lobby.rematch_of(old, person)
    match.threaded = places.wants_thread(request, settings)
    sitting = await services.matches.open(match, request.channel_id)

    def remember(latest: Match, now: Instant) -> None:
        if latest.rematch_id == old.rematch_id:
            latest.rematch_id = match.id

    first = (await services.matches.change(old.id, remember, public=False, claim=False)).match.rematch_id
    if first is None or first == match.id:
        return await _post_lobby(request, sitting)
    # Families press it together.
    await services.store.discard(match.id)
    return await _join_rematch(request, first)


async def _is_lobby(request: Request, match_id: int) -> bool:
    try:
        return (await request.services.store.load(match_id)).match.phase is Phase.LOBBY
    except Refusal:
        return False


async def _join_rematch(request: Request, match_id: int) -> None:
    service, person = request.services.matches, await request.person()
    await service.check_room_for(person.id)
    await service.change(match_id, lambda match, now: lobby.join(match, person, now.running), claim=False)
    await _post_lobby(request, await showing.claimed(request, match_id))
