"""Showing a change to a match in the interaction's own answer, which counts against no rate limit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from bot.delivery.deliverer import Deliverer
from bot.delivery.messenger import Fault
from bot.discord_ui.transport.faults import CALL_ERRORS, fault_of
from bot.discord_ui.transport.request import Request
from bot.matches.calls import occasion_of
from bot.matches.loaded import LoadedMatch, Refused, hand_edition
from bot.matches.outbox import MessageRef
from bot.screens.custom_id import PART
from bot.screens.hand import hand
from bot.screens.listing import refused
from bot.screens.message import Button, Link, Message, lines
from bot.screens.table import table
from bot.services.computers import Computers
from bot.services.matches import Change, MatchClaim, MatchService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal

QUICK_COMPUTERS_SECONDS = 0.4
"""Computers that are done within this are shown in the same answer as the move before theirs."""

Commit: TypeAlias = Callable[[MatchClaim], Awaitable[LoadedMatch]]
Answer: TypeAlias = Callable[[Request, LoadedMatch, MatchClaim], Awaitable[None]]


class Addition(NamedTuple):
    """What a feature adds to a person's own screen: lines at its top, and buttons before Rules and More."""

    text: str = ""
    buttons: Sequence[Button | Link] = ()


def may_see(request: Request, loaded: LoadedMatch) -> bool:
    """Whether a match is of this server, or in a DM of any."""
    match = loaded.match
    if match.private and match.is_open and match.find_seat(request.person_id) is None:
        return False
    return request.interaction.guild_id in (None, match.guild_id)


async def explain(request: Request, error: Refused) -> Message:
    words = await request.words()
    if not may_see(request, error.loaded):
        return Message(words("no-unknown-match"))
    return refused(error.refusal, error.loaded, request.person_id, words.language, request.now)


class MatchAnswers:
    def __init__(
        self,
        store: MatchStore,
        matches: MatchService,
        computers: Computers,
        deliverer: Deliverer[LoadedMatch],
    ) -> None:
        self._store, self._matches, self._computers, self.deliverer = store, matches, computers, deliverer
        self.afterwards: list[Callable[[Request, LoadedMatch], Awaitable[None]]] = []
        """What the features have to say privately once a change has been answered."""
        self.additions: list[Callable[[Request, LoadedMatch], Awaitable[Addition | None]]] = []

    async def load(self, request: Request, match_id: int) -> LoadedMatch:
        """A match that this person may see from here."""
        request.match_id = match_id
        loaded = await self._store.load(match_id)
        if not may_see(request, loaded):
            raise Refusal("unknown-match")
        return loaded

    async def change(self, request: Request, match_id: int, change: Change, done: str = "done") -> None:
        """Make a change from the table, or from a private panel, which then says the message `done`."""

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            await (self.in_place(request, loaded, claim) if request.on_table else request.say(done))

        await self.commit(request, lambda claim: self._matches.change(match_id, change, claim), answer)

    async def commit(self, request: Request, commit: Commit, answer: Answer, *, once: bool = False) -> None:
        """Commit something, let the computers play, give the answer, and then deliver everything else.

        Slow computers are shown by a second answer, unless the answer can be given only `once`.
        """
        loaded = None
        try:
            async with self.deliverer.claiming() as claim:
                loaded = await commit(claim)
                request.match_id = loaded.match.id
                loaded = await self._answer_with_computers(request, loaded, claim, answer, once)
            for aside in self.afterwards:
                await aside(request, loaded)
        except Exception as error:
            if loaded is None or fault_of(error) is Fault.OURS:
                raise
            # The change is saved and now shown, so all that the press still lacks is a nod.
            with suppress(*CALL_ERRORS):
                await (request.acknowledge() if request.interaction.message else request.say("done"))

    async def _answer_with_computers(
        self, request: Request, loaded: LoadedMatch, claim: MatchClaim, answer: Answer, once: bool
    ) -> LoadedMatch:
        if self._computers.have_work(loaded.match):
            thinking = asyncio.create_task(self._computers.play(loaded, claim))
            try:
                await asyncio.wait([thinking], timeout=None if once else QUICK_COMPUTERS_SECONDS)
                if not thinking.done():
                    await answer(request, loaded, claim)
            finally:
                loaded = await thinking
        await answer(request, loaded, claim)
        if (seat := loaded.match.find_seat(request.person_id)) is not None:
            self.deliverer.note_seen(loaded, seat, occasion_of(loaded.match, seat))
        return loaded

    async def in_place(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Bring the table or the hand that was pressed up to date."""
        match, posts, person_id = loaded.match, loaded.posts, request.person_id
        if request.on_table:
            here = MessageRef(request.channel_id, request.message_id, match.table_version)
            place = posts.place_at(request.channel_id, person_id)
            if posts.places[place].table == here:
                await request.acknowledge()
            else:
                await request.update(table(match, posts, request.now, place=place))
                await self.deliverer.note_table(claim, loaded, here, person_id)
        else:
            await request.update(await self.own_screen(request, loaded))
            if request.on_dm and match.has_hands:
                edition = hand_edition(match, match.seat_of(person_id))
                self.deliverer.note_hand(
                    loaded, MessageRef(request.channel_id, request.message_id, edition), person_id
                )

    async def privately(self, request: Request, loaded: LoadedMatch, claim: MatchClaim | None = None) -> None:
        """Answer with the person's own screen of a match, ready to play."""
        await request.show(await self.own_screen(request, loaded))

    async def own_screen(
        self, request: Request, loaded: LoadedMatch, *, draft: str = "", notice: str | None = None
    ) -> Message:
        """The match from the person's own side, with whatever the features add to it."""
        match = loaded.match
        extras = [await each(request, loaded) for each in self.additions]
        message = hand(
            match,
            loaded.posts,
            match.seat_of(request.person_id),
            request.now,
            draft=draft,
            notice=lines(notice, *(each.text for each in extras if each)),
            refreshable=not request.on_dm and not match.private,
            buttons=[button for each in extras if each for button in each.buttons],
        )
        return message.mark_moves(PART + request.context) if request.context else message

    async def anew(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Post the table here, in place of the old one."""
        match, place = loaded.match, loaded.posts.place_at(request.channel_id, request.person_id)
        message = table(match, loaded.posts, request.now, place=place)
        await self.deliverer.post_as_answer(
            claim, loaded, request.channel_id, place, match.table_version, lambda: request.post(message)
        )
