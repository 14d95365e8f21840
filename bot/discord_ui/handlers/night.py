"""`/night` and the scoreboard's controls."""

from contextlib import suppress

from bot.discord_ui import places
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import seating
from bot.matches.night import rules
from bot.matches.night.model import Guest, Night, Picking, Stage
from bot.matches.people import Pace
from bot.matches.posts import Post, Posting
from bot.matches.service import Refused
from bot.matches.time import Instant
from bot.screens.night import scoreboard
from bot.storage.matches import LEASE
from bot.storage.nights import NightChange
from games.core.types import Refusal


async def night(request: Request, games: int, picking: str, pace: str | None) -> None:
    """Somebody who is at a night in this server already gets its scoreboard brought here."""
    services, settings = request.services, await places.check_place(request)
    now, under_way = services.clock.now(), await services.nights.in_server(request.guild_id)
    own = next(
        (each for each in under_way if each.has(request.person_id) and each.stage is not Stage.OVER), None
    )
    if own is None:
        own = Night(
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            language=request.public_language(settings),
            host_id=request.person_id,
            guests=[Guest(request.presser)],
            pace=Pace(pace) if pace else settings.pace,
            picking=Picking(picking),
            games=games,
            since=now.running,
            retry_at=now.running + LEASE,
        )
        await services.nights.add(own)
    posting = Posting(request.channel_id, own.edition, now.wall, own.board, is_answer=True)

    def announce(night: Night, now: Instant) -> None:
        night.underway.append(posting)
        night.retry_at = now.running + LEASE

    await services.nights.change(own.id, announce)
    await _note_shown(request, own, await request.post(scoreboard(own, now)), posting)


@route("night")
async def press(request: Request, night_id: str, key: str) -> None:
    person_id, service = request.person_id, request.services.matches
    if key == "join":
        await service.check_room_for(person_id)
    changes: dict[str, NightChange] = {
        "join": lambda night, now: rules.join(night, request.presser),
        "leave": lambda night, now: rules.leave(night, person_id, now),
        "add-computer": lambda night, now: rules.add_computer(night, person_id),
        "remove-computer": lambda night, now: rules.remove_computer(night, person_id),
        "start": lambda night, now: rules.start(night, person_id, now, quick=False),
        "quick": lambda night, now: rules.start(night, person_id, now, quick=True),
        "end": lambda night, now: rules.end(night, person_id),
    }
    night = await _change_and_show(request, night_id, changes[key])
    if key == "leave" and night.match_id:
        with suppress(Refused):
            await service.change(
                night.match_id, lambda match, now: seating.leave(match, person_id), claim=False
            )


@route("night-pick")
@route("night-drawn")
async def choose(request: Request, night_id: str, deals: str) -> None:
    await places.check_place(request)
    game_id = next(iter(request.values), None)
    await _change_and_show(
        request, night_id, lambda night, now: rules.choose(night, request.person_id, int(deals), game_id)
    )


async def _change_and_show(request: Request, night_id: str, change: NightChange) -> Night:
    def shown_by_us(night: Night, now: Instant) -> None:
        if night.guild_id != request.guild_id:
            raise Refusal("night-over")
        change(night, now)
        night.show()
        # The steward steps in only if the answer below never comes.
        night.retry_at = now.running + LEASE

    night = await request.services.nights.change(int(night_id), shown_by_us)
    await request.update(scoreboard(night, request.services.clock.now()))
    assert request.interaction.message is not None
    await _note_shown(request, night, request.interaction.message.id)
    return night


async def _note_shown(
    request: Request, shown: Night, message_id: int, posting: Posting | None = None
) -> None:
    def note(night: Night, now: Instant) -> None:
        if night.lost:
            # Nobody could pick while the scoreboard had no channel.
            night.since = now.running
            night.show()
        if posting:
            night.settle(posting)
        night.set_board(Post(request.channel_id, message_id, shown.edition))
        night.retry_at = 0

    with suppress(Refusal):
        await request.services.nights.change(shown.id, note)
