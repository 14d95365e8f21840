"""`/matches` and `/board`: finding a match, and bringing its table here."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.discord_ui.access import is_here, is_within_reach
from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel, is_private
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches import clocks
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Cause, Match, Phase
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.listing import caption, match_list, most_urgent_first
from bot.screens.screen import folded
from bot.services.matches import MatchClaim, MatchService
from bot.services.servers import ServerService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


@dataclass
class Finding:
    answers: MatchAnswers
    store: MatchStore
    matches: MatchService
    servers: ServerService

    async def own_matches(self, request: Request) -> list[LoadedMatch]:
        """A person's open matches in this server, or outside one all of them."""
        here = [
            each for each in await self.store.open_for(request.person_id) if is_within_reach(request, each)
        ]
        return most_urgent_first(here, request.person_id)

    async def suggest_matches(self, request: Request, typed: str) -> list[tuple[str, str]]:
        language = (await request.words()).language
        captions = [
            (caption(each.match, language), str(each.match.id)) for each in await self.own_matches(request)
        ]
        return [(text, id) for text, id in captions if folded(typed) in folded(text)]

    @command("matches")
    async def list_matches(self, request: Request) -> None:
        await self.turn_page(request, ids.Matches())

    @on(ids.Matches)
    async def turn_page(self, request: Request, pressed: ids.Matches) -> None:
        listed, words = await self.own_matches(request), await request.words()
        actions = [ids.Fetch.verb]
        await request.show(
            match_list(
                listed,
                request.person_id,
                words,
                request.now,
                verb=pressed.verb,
                page=pressed.page,
                actions=actions,
            )
        )

    @command("board", {"match": suggest_matches}, match="command-match")
    async def board(self, request: Request, match: Text | None = None) -> None:
        """Bring a match here. By default it is one of this channel, the person's own first."""
        own = await self.own_matches(request)

        def here(listed: Sequence[LoadedMatch]) -> list[LoadedMatch]:
            return [
                each
                for each in listed
                if request.channel_id in (place.channel_id for place in each.posts.places)
                and each.match.has_table
            ]

        found = [with_id(own, match)] if match else here(own) or [each for each in own if each.posts.lost]
        if not found and request.home_id:
            found = here(await self.store.open_in_server(request.home_id))
        if not (found := found or own):
            raise Refusal("no-match")
        await self.bring_here(request, found[0])

    @on(ids.Fetch)
    async def fetch(self, request: Request, pressed: ids.Fetch) -> None:
        await self.board(request, request.values[0])

    async def bring_here(self, request: Request, found: LoadedMatch) -> None:
        """Move the person's table to this channel, or if it cannot stand here, show it privately."""
        match, posts = found.match, found.posts
        index = posts.place_at(request.channel_id, request.person_id)
        if not match.has_table or not is_here(request, found, posts.places[index]):
            if not match.has_started:
                raise Refusal("phase-lobby")
            await self.answers.privately(request, found)
            return
        await check_channel(request, self.servers)

        async def move(claim: MatchClaim) -> LoadedMatch:
            loaded = await self.answers.deliverer.wait_for(match.id, claim)
            if loaded.posts.places[index].channel_id != request.channel_id:
                people = [each.id for each in loaded.match.people.values() if each.id != request.person_id]
                others = [id for id in people if loaded.posts.place_of(id) == index]
                self.answers.deliverer.note_move(loaded, others if is_private(request) else [])
            return loaded

        await self.answers.commit(request, move, self.answers.anew, once=True)
        if match.cause is Cause.CHANNEL_LOST:
            with suppress(Refused):
                await self.matches.change(match.id, _resume)


def with_id(listed: Sequence[LoadedMatch], typed: str) -> LoadedMatch:
    number = (typed.strip().removeprefix("#").split() or [""])[0]
    for loaded in listed:
        if str(loaded.match.id) == number:
            return loaded
    raise Refusal("not-your-match")


def _resume(match: Match, now: Instant) -> None:
    match.require(Phase.PAUSED)
    clocks.resume(match, now)
