"""What is behind More."""

import asyncio

from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.discord_ui.showing import change_and_show
from bot.matches import proposals, seating
from bot.matches.model import Assist, Match, Motion, Phase
from bot.matches.time import Instant
from bot.screens.downloads import downloads
from bot.screens.more import AUTOPILOT_SPANS, more


@route("more")
async def open_more(request: Request, match_id: str) -> None:
    match = (await request.sitting(match_id)).match
    await request.reply(more(match, request.person_id, (await request.words()).language))


@route("resign")
async def resign(request: Request, match_id: str) -> None:
    await change_and_show(
        request, match_id, lambda match, now: seating.resign(match, request.person_id, now), "done-resign"
    )


@route("leave")
async def leave(request: Request, match_id: str) -> None:
    await change_and_show(
        request, match_id, lambda match, now: seating.leave(match, request.person_id), "done-leave"
    )


@route("back")
async def come_back(request: Request, match_id: str) -> None:
    await change_and_show(
        request, match_id, lambda match, now: seating.come_back(match, request.presser, now), "done"
    )


@route("claim")
async def claim(request: Request, match_id: str) -> None:
    await change_and_show(
        request, match_id, lambda match, now: seating.claim_win(match, request.person_id, now), "done"
    )


@route("clock")
async def start_clock(request: Request, match_id: str) -> None:
    await change_and_show(
        request, match_id, lambda match, now: seating.start_clock(match, request.person_id, now), "done"
    )


@route("autopilot")
async def autopilot(request: Request, match_id: str) -> None:
    choice = request.values[0]

    def change(match: Match, now: Instant) -> None:
        if choice in AUTOPILOT_SPANS:
            seating.set_autopilot(match, request.person_id, AUTOPILOT_SPANS[choice], now)
        else:
            seating.set_assist(match, request.presser, Assist(choice), now)

    await change_and_show(
        request, match_id, change, "done-autopilot" if choice in AUTOPILOT_SPANS else f"done-assist-{choice}"
    )


@route("propose")
async def propose(request: Request, match_id: str, motion: str, vacancy: str = "0") -> None:
    service, person = request.services.matches, await request.person()
    if motion == Motion.TAKE_SEAT:
        await request.sitting(match_id)
        await service.check_room_for(person.id)
    log = await service.log_for_take_back(request.about(match_id))
    await change_and_show(
        request,
        match_id,
        lambda match, now: proposals.propose(match, person, Motion(motion), log, now, int(vacancy)),
        "done-propose",
    )


@route("vote")
async def vote(request: Request, match_id: str, version: str, answer: str) -> None:
    log = await request.services.matches.log_for_take_back(request.about(match_id))
    await change_and_show(
        request,
        match_id,
        lambda match, now: proposals.vote(match, request.presser, int(version), answer == "yes", log, now),
        "done",
    )


@route("download")
async def download(request: Request, match_id: str) -> None:
    match = (await request.sitting(match_id)).match
    match.require(Phase.FINISHED, Phase.CLOSED)
    log, words = await request.services.store.log(match.id), await request.words()
    await request.reply(await asyncio.to_thread(downloads, match, log, words))
