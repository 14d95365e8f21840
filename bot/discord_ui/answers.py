"""Showing a change to a match in the interaction's own answer, which counts against no rate limit."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

from bot.delivery.deliverer import Deliverer
from bot.delivery.messenger import Fault
from bot.discord_ui.access import Role, role_in
from bot.discord_ui.feature import Adding, Feature
from bot.discord_ui.shared_phone import stay_with
from bot.discord_ui.transport.faults import CALL_ERRORS, fault_of
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.tokens import Tokens
from bot.matches.calls import call_number_of
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Match
from bot.matches.outbox import MessageRef, OtherPlace
from bot.matches.revisions import hand_revision
from bot.screens.custom_id import ON_TABLE, PART
from bot.screens.hand import hand
from bot.screens.listing import refused
from bot.screens.message import Message, lines
from bot.screens.table import table
from bot.services.computers import Computers
from bot.services.matches import Change, MatchClaim, MatchService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal

QUICK_COMPUTERS_SECONDS = 0.4
"""Computers that are done within this are shown in the same answer as the move before theirs."""

Commit: TypeAlias = Callable[[MatchClaim], Awaitable[LoadedMatch]]
Answer: TypeAlias = Callable[[Request, LoadedMatch, MatchClaim], Awaitable[None]]
Aside: TypeAlias = Callable[[Request, LoadedMatch], Awaitable[None]]


class MatchAnswers:
    def __init__(
        self,
        store: MatchStore,
        matches: MatchService,
        computers: Computers,
        deliverer: Deliverer[LoadedMatch],
        tokens: Tokens,
        is_sealed: Callable[[Match], Awaitable[bool]],
        features: Callable[[], Mapping[str, Feature]],
        way_on: Adding,
        asides: Sequence[Aside],
    ) -> None:
        """`way_on` adds to every own screen. The `asides` speak privately once a change has been answered."""
        self._features, self._way_on, self._asides = features, way_on, asides
        self._tokens, self._is_sealed = tokens, is_sealed
        self._store, self._matches, self._computers, self.deliverer = store, matches, computers, deliverer

    async def load(self, request: Request, match_id: int) -> LoadedMatch:
        """A match that this person may see from here."""
        request.match_id = match_id
        loaded = await self._store.load(match_id)
        role = await role_in(request, loaded)
        if role is Role.STRANGER:
            raise Refusal("unknown-match")
        if role is not Role.PLAYER and await self._is_sealed(loaded.match):
            raise Refusal("sealed")
        self._offer_refresh(request, loaded)
        return loaded

    async def explain(self, request: Request, error: Refused) -> Message:
        """The private answer to a refused press."""
        words = await request.words()
        if await role_in(request, error.loaded) is Role.STRANGER:
            return Message(words("no-unknown-match"))
        self._offer_refresh(request, error.loaded)
        return refused(error.refusal, error.loaded, request.person_id, words.language, request.now)

    def _offer_refresh(self, request: Request, loaded: LoadedMatch) -> None:
        """Have a private answer draw the table first: where the bot cannot, or to clear a menu on it."""
        place = loaded.posts.place_at(request.channel_id, request.person_id)

        async def refresh() -> None:
            await request.update(table(loaded.match, loaded.posts, request.now, place=place))
            if request.is_without_bot:
                self._tokens.keep(request.message_id, request.interaction)
            else:
                await self.deliverer.redraw_if_overtaken(loaded)

        mark = Message().of_match(loaded.match.id).mark
        if (request.on_table and request.is_without_bot) or request.used_menu_on(mark):
            request.refresh = refresh

    async def change(self, request: Request, match_id: int, change: Change, done: str = "done") -> None:
        """Make a change from the table, or from a private panel, which then says the message `done`."""

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            await (self.in_place(request, loaded, claim) if request.on_table else request.say(done))

        await self.commit(request, lambda claim: self._matches.change(match_id, change, claim), answer)

    async def commit(
        self,
        request: Request,
        commit: Commit,
        answer: Answer,
        *,
        once: bool = False,
        aside: Aside | None = None,
    ) -> None:
        """Commit something, let the computers play, give the answer, and then deliver everything else.

        Slow computers are shown by a second answer, unless the answer can be given only `once`.
        """
        loaded = None
        try:
            async with self.deliverer.claiming() as claim:
                loaded = await commit(claim)
                request.match_id = loaded.match.id
                loaded = await self._answer_with_computers(request, loaded, claim, answer, once)
            for each in filter(None, (aside, *self._asides)):
                await each(request, loaded)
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
            self.deliverer.note_seen(loaded, seat, call_number_of(loaded.match, seat))
        return loaded

    async def in_place(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Bring the table or the hand that was pressed up to date."""
        match, posts, person_id = loaded.match, loaded.posts, request.person_id
        if request.on_table:
            here = MessageRef(request.channel_id, request.message_id, match.table_version)
            place = posts.place_at(request.channel_id, person_id)
            if posts.places[place].table == here and not request.is_without_bot:
                await request.acknowledge()
            else:
                await request.update(table(match, posts, request.now, place=place))
                await self.deliverer.note_table(claim, loaded, here, person_id)
            if request.is_without_bot:
                self._tokens.keep(request.message_id, request.interaction)
        else:
            await request.update(await self.own_screen(request, loaded))
            if request.on_dm and match.has_hands:
                revision = hand_revision(match, match.seat_of(person_id))
                self.deliverer.note_hand(
                    loaded, MessageRef(request.channel_id, request.message_id, revision), person_id
                )
            elif match.has_hands and not claim.held:
                await self.deliverer.redraw_if_overtaken(loaded)

    async def privately(self, request: Request, loaded: LoadedMatch, claim: MatchClaim | None = None) -> None:
        """Answer with the person's own screen of a match, ready to play."""
        await request.show(await self.own_screen(request, loaded))

    async def own_screen(
        self, request: Request, loaded: LoadedMatch, *, draft: str = "", notice: str | None = None
    ) -> Message:
        """The match from the person's own side, with whatever its owner adds to it."""
        match = loaded.match
        if match.id != request.match_id or match.find_seat(request.person_id, request.seat) is None:
            request.seat = None
        seat = match.seat_of(request.person_id, request.seat)
        if not match.has_hands:
            stay_with(request, match, seat)
        owner = self._features().get(match.owner)
        extras = [await each(request, loaded) for each in (owner and owner.addition, self._way_on) if each]
        message = hand(
            match,
            loaded.posts,
            seat,
            request.now,
            draft=draft,
            notice=lines(notice, *(each.text for each in extras if each)),
            refreshable=not request.on_dm and match.has_table,
            buttons=[button for each in extras if each for button in each.buttons],
            has_asked=request.seat is not None,
        )
        is_marked = request.context not in ("", ON_TABLE)
        if match.has_hands and match.has_table and not (is_marked or match.is_on_shared_phone(seat)):
            message.open_hand = match.id, hand_revision(match, seat)
        return message.add_context(PART + request.context, ("m:", "hand:", "look:")) if is_marked else message

    async def anew(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Post the table here, in place of the old one."""
        match, place = loaded.match, loaded.posts.place_at(request.channel_id, request.person_id)
        if not (match.guild_id or place or loaded.posts.table):
            self.deliverer.note_first_place(loaded, self._place_of(request, match.language))
        message = table(match, loaded.posts, request.now, place=place)
        await self.deliverer.post_as_answer(
            claim, loaded, request.channel_id, place, match.table_version, lambda: request.post(message)
        )

    async def in_new_place(
        self, request: Request, loaded: LoadedMatch, claim: MatchClaim, language: str
    ) -> None:
        """Post a table here for somebody who has joined from elsewhere, beside the match's others."""
        self.deliverer.note_place(loaded, self._place_of(request, language))
        await self.anew(request, loaded, claim)

    def _place_of(self, request: Request, language: str) -> OtherPlace:
        guild_id, people = request.interaction.guild_id or 0, [request.person_id]
        return OtherPlace(request.channel_id, guild_id, language, people, press_only=request.is_without_bot)
