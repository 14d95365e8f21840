"""`/matches` and `/board`: finding a match, and bringing its table here."""

from collections.abc import Sequence
from contextlib import suppress

from bot.discord_ui import places, showing
from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import clocks
from bot.matches.model import Cause, Match, Phase
from bot.matches.posts import Sitting
from bot.matches.service import Refused
from bot.matches.time import Instant
from bot.screens.listing import caption, match_list, most_urgent_first
from bot.screens.screen import folded
from games.core.types import Refusal


async def own_matches(request: Request) -> list[Sitting]:
    """A person's open matches in this server, or in a DM those of every server."""
    sittings = await request.services.store.open_for(request.person_id)
    here = [each for each in sittings if request.may_see(each)]
    return most_urgent_first(here, request.person_id)


def with_id(sittings: Sequence[Sitting], typed: str) -> Sitting:
    number = (typed.strip().removeprefix("#").split() or [""])[0]
    for sitting in sittings:
        if str(sitting.match.id) == number:
            return sitting
    raise Refusal("not-your-match")


async def suggest_matches(request: Request, typed: str) -> list[tuple[str, str]]:
    language = (await request.words()).language
    captions = [(caption(each.match, language), str(each.match.id)) for each in await own_matches(request)]
    return [(text, id) for text, id in captions if folded(typed) in folded(text)]


@route("matches")
async def matches(request: Request, page: str = "0") -> None:
    sittings, words, now = await own_matches(request), await request.words(), request.services.clock.now()
    actions = ["fetch"] if request.interaction.guild_id else []
    await request.show(
        match_list(sittings, request.person_id, words, now, verb="matches", page=int(page), actions=actions)
    )


async def board(request: Request, match_id: str | None) -> None:
    """Without a match: the person's own in this channel, anyone's in this channel, or their most urgent."""
    guild_id, own = request.guild_id, await own_matches(request)
    if match_id:
        await bring_here(request, with_id(own, match_id))
        return

    def here(sittings: Sequence[Sitting]) -> list[Sitting]:
        return [each for each in sittings if each.posts.channel_id == request.channel_id]

    homeless = [each for each in own if each.posts.lost]
    found = here(own) or homeless or here(await request.services.store.open_in_server(guild_id)) or own
    if not found:
        raise Refusal("no-match")
    await bring_here(request, found[0])


@route("fetch")
async def fetch(request: Request) -> None:
    await board(request, request.values[0])


async def bring_here(request: Request, found: Sitting) -> None:
    await places.check_place(request)
    match_id = request.about(found.match.id)
    sitting = await showing.claimed(request, match_id)
    if sitting.posts.channel_id != request.channel_id:
        others = [seat for seat, person in sitting.match.people.items() if person.id != request.person_id]
        sitting.posts.strangers = others if places.is_private(request) else []
    await showing.follow_up(request, sitting, showing.anew, once=True)
    if found.match.cause is Cause.CHANNEL_LOST:
        with suppress(Refused):
            await request.services.matches.change(match_id, _resume, claim=False)


def _resume(match: Match, now: Instant) -> None:
    match.require(Phase.PAUSED)
    clocks.resume(match, now)
