"""`/privacy`: what is stored about the person who asks, a copy of it, and its end."""

import asyncio

from msgspec.structs import asdict

from bot.discord_ui import showing
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import erasure
from bot.matches.night import rules
from bot.matches.night.model import Night
from bot.matches.time import Instant
from bot.screens import privacy as screens
from bot.screens.message import Message
from games.core.types import Refusal


@route("privacy")
async def privacy(request: Request) -> None:
    await request.show(screens.notice(await request.words()))


@route("privacy-export")
async def export(request: Request) -> None:
    services, person_id = request.services, request.person_id
    ratings, matches = await services.personal.ratings(person_id), []
    for match_id in await services.personal.match_ids(person_id):
        sitting, log = await services.store.load(match_id), await services.store.log(match_id)
        matches.append(
            screens.part_in_match(sitting, log, person_id) | {"ratings": ratings.get(match_id, {})}
        )
    document = {
        "id": str(person_id),
        "settings": asdict(await services.directory.preferences(person_id)),
        "direct_messages": asdict(await services.directory.mailbox(person_id)),
        "standings": [
            {"server": str(guild_id), "game": scope, "rating": standing.rating} | asdict(standing)
            for guild_id, scope, standing in await services.personal.standings(person_id)
        ],
        "nights": [
            screens.part_in_night(night, person_id) for night in await services.nights.naming(person_id)
        ],
        "matches": matches,
    }
    await request.reply(await asyncio.to_thread(screens.exported, document, await request.words()))


@route("privacy-ask")
async def ask(request: Request) -> None:
    await request.show(screens.last_question(await request.words()))


@route("privacy-erase")
async def erase(request: Request) -> None:
    """Each step can be repeated, and only the last is confirmed. After a crash the button is still there."""
    services, person_id, words = request.services, request.person_id, await request.words()

    def erase_guest(night: Night, now: Instant) -> None:
        if night.claimed_until > now.running:
            raise Refusal("busy")
        rules.erase(night, person_id, now)
        night.show()

    # Nights first, and none in mid-delivery, or one could still deal them into a new match.
    while nights := await services.nights.naming(person_id):
        try:
            await services.nights.change(nights[0].id, erase_guest)
        except Refusal:
            await asyncio.sleep(showing.CLAIM_RETRY_SECONDS)
    while match_ids := await services.personal.match_ids(person_id):
        for match_id in reversed(match_ids):
            await _erase_from(request, match_id)
    await services.personal.delete(person_id)
    await request.show(Message(words("privacy-erased")))


async def _erase_from(request: Request, match_id: int) -> None:
    services = request.services
    sitting = await services.matches.change(
        request.about(match_id), lambda match, now: erasure.erase(match, request.person_id, now), public=False
    )
    # A delivery that is under way still knows them, and could write that down again.
    await services.courier.deliver(sitting if sitting.claim else await showing.claimed(request, match_id))
