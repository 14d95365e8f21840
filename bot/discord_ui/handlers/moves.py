"""Making a move by a press: on the table, in a hand, from a hint or for the queue."""

from contextlib import nullcontext
from dataclasses import dataclass, field

from bot.discord_ui.answers import Answer, MatchAnswers
from bot.discord_ui.handlers.next import NEXT, Next
from bot.discord_ui.handlers.orders import offer_orders
from bot.discord_ui.picking import Picking
from bot.discord_ui.shared_phone import put_cards_away, seat_for_secrets
from bot.discord_ui.transport.admission import PressLimiter
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import clocks, seating, turns
from bot.matches.fairness import why_unfair
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Match, Phase
from bot.matches.time import Instant
from bot.screens import ids, more
from bot.screens.confirming import question
from bot.screens.controls import Draft
from bot.screens.hand import queue_panel, spectators_view
from bot.screens.naming import match_words
from bot.screens.own_language import OwnScreen
from bot.screens.picks import pick_of
from bot.screens.shared_phone import Look
from bot.screens.table import table
from bot.services.computers import Computers
from bot.services.matches import MatchClaim, MatchService
from bot.services.people import PeopleService
from bot.storage.settings import SettingsStore
from games.core.types import Action, Refusal


@dataclass
class Moves:
    answers: MatchAnswers
    matches: MatchService
    computers: Computers
    settings: SettingsStore
    limiter: PressLimiter
    next: Next
    people: PeopleService
    picking: Picking = field(default_factory=Picking)

    @on(ids.Move)
    async def press(self, request: Request, pressed: ids.Move) -> None:
        pick = pick_of(pressed.pick or "", request.values)

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            put_cards_away(request, loaded.match)
            show = self.next.lead_on if request.context == NEXT else self.answers.in_place
            await show(request, loaded, claim)

        try:
            if isinstance(pick, Draft):
                await self._show_draft(request, pressed, pick.text)
            else:
                await self.answers.commit(
                    request,
                    lambda claim: self.make(request, pressed.match_id, pressed.version, pick, claim),
                    answer,
                    once=request.context == NEXT,
                    aside=offer_orders if request.on_table else None,
                )
        except Refused as refused:
            is_back = await self._take_seat_back(request, refused.loaded.match, self.answers.in_place)
            if not (is_back or await self._refresh_old_hand(request, refused)):
                raise

    async def _take_seat_back(self, request: Request, match: Match, answer: Answer) -> bool:
        """Let a press end a computer's cover at a live table. Says whether there was one to end."""

        def change(match: Match, now: Instant) -> None:
            seating.come_back(match, request.presser, now)

        if not any(clocks.is_covered(match, seat) for seat in match.seats_of(request.person_id)):
            return False
        await self.answers.commit(
            request, lambda claim: self.matches.change(match.id, change, claim), answer, once=True
        )
        return True

    async def make(
        self, request: Request, match_id: int, version: int, action: Action, claim: MatchClaim
    ) -> LoadedMatch:
        stamp = self.picking.stamp_without_waits(request, match_id, version)
        loaded = await self.matches.press(
            match_id, request.presser, version, action, stamp, claim, request.seat
        )
        self.limiter.refill(request.person_id)
        return loaded

    async def _refresh_old_hand(self, request: Request, refused: Refused) -> bool:
        """Answer a refused press on an ephemeral screen with a new one, since that may be out of date."""
        match = refused.loaded.match
        if match.find_seat(request.person_id) is None or not request.on_ephemeral:
            return False
        put_cards_away(request, match)
        notice = match_words(match, (await request.words()).language)[0].marked_up_refusal(refused.refusal)
        await request.reply(await self.answers.own_screen(request, refused.loaded, notice=notice))
        return True

    async def _show_draft(self, request: Request, pressed: ids.Move, draft: str) -> None:
        loaded = await self.answers.load(request, pressed.match_id)
        match, posts, now = loaded.match, loaded.posts, request.now
        try:
            turns.check_press(match, request.person_id, pressed.version, request.seat)
        except Refusal as refusal:
            raise Refused(refusal, loaded) from refusal
        with self.picking.answering(request, match.id, pressed.version) if match.banks else nullcontext():
            if request.on_table:
                place = posts.place_at(request.channel_id, request.person_id)
                await request.update(table(match, posts, now, draft=draft, place=place))
            else:
                await request.update(await self.answers.own_screen(request, loaded, draft=draft))
        if request.on_table:
            await self.answers.deliverer.redraw_if_overtaken(loaded)

    @on(ids.Hand, OwnScreen, Look)
    async def my_hand(self, request: Request, pressed: ids.Hand | OwnScreen | Look) -> None:
        request.seat = pressed.seat if isinstance(pressed, Look) else None
        loaded = await self.answers.load(request, pressed.match_id)
        match = loaded.match
        if match.find_seat(request.person_id) is None and (request.on_ephemeral or not match.has_hands):
            await request.show(spectators_view(match, await request.person(), request.now))
            return
        if await self._take_seat_back(request, match, self.answers.privately):
            return
        mailbox = await self.settings.mailbox(request.person_id)
        advise = match.has_hands and mailbox.closed_until > request.now.wall and not mailbox.advised
        notice = (await request.words())("dms-closed") if advise else None
        await request.show(await self.answers.own_screen(request, loaded, notice=notice))
        if match.has_hands:
            await self.answers.deliverer.redraw_if_overtaken(loaded)
        if advise:
            await self.people.note_told(request.person_id, "advised")

    @on(ids.ForcedCards)
    async def answer_forced_cards(self, request: Request, pressed: ids.ForcedCards) -> None:
        await self.people.change_preferences(request.person_id, forced_cards=pressed.answer == "yes")
        await self.answers.commit(
            request,
            lambda claim: self.matches.change_privately(pressed.match_id, lambda match, now: None, claim),
            self.answers.in_place,
        )

    @on(ids.Hint)
    async def hint(self, request: Request, pressed: ids.Hint) -> None:
        loaded = await self.answers.load(request, pressed.match_id)
        match, seat = loaded.match, seat_for_secrets(request, loaded)
        if not (pressed.sure or match.players[seat].hinted or why_unfair(match)):
            await request.show(question(await request.words(), "hint", ids.Hint(match.id, "sure")))
            return
        loaded, choice = await self.computers.hint(pressed.match_id, request.person_id, seat)
        await request.show(more.hint(loaded.match, seat, choice, (await request.words()).language))

    @on(ids.OpenQueue)
    async def open_queue(self, request: Request, pressed: ids.OpenQueue) -> None:
        await _show_queue(request, await self.answers.load(request, pressed.match_id), pressed.draft or "")

    @on(ids.Queue, ids.Unqueue)
    async def queue(self, request: Request, pressed: ids.Queue | ids.Unqueue) -> None:
        pick = pick_of(pressed.pick or "", request.values) if isinstance(pressed, ids.Queue) else None
        if isinstance(pick, Draft):
            await self.open_queue(request, ids.OpenQueue(pressed.match_id, pick.text))
            return
        loaded = await self.matches.change_privately(
            pressed.match_id, lambda match, now: turns.queue(match, request.person_id, pick, request.seat)
        )
        await _show_queue(request, loaded)


async def _show_queue(request: Request, loaded: LoadedMatch, draft: str = "") -> None:
    loaded.match.require(Phase.PLAYING)
    language = (await request.words()).language
    await request.show(queue_panel(loaded.match, seat_for_secrets(request, loaded), language, draft))
