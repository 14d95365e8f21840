"""Making a move by a press: on the table, in a hand, from a hint or for the queue."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.admission import PressLimiter
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import turns
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Match, Phase
from bot.screens import ids, more
from bot.screens.controls import Draft
from bot.screens.hand import hand, queue_panel
from bot.screens.naming import match_words
from bot.screens.picks import pick_of
from bot.screens.table import table
from bot.services.computers import Computers
from bot.services.matches import MatchClaim, MatchService
from bot.storage.settings import SettingsStore
from games.core.types import Action, Refusal


@dataclass
class Moves:
    answers: MatchAnswers
    matches: MatchService
    computers: Computers
    settings: SettingsStore
    limiter: PressLimiter

    @on(ids.Move)
    async def press(self, request: Request, pressed: ids.Move) -> None:
        pick = pick_of(pressed.pick or "", request.values)
        try:
            if isinstance(pick, Draft):
                await self._show_draft(request, pressed, pick.text)
            else:
                await self.answers.commit(
                    request,
                    lambda claim: self.make(request, pressed.match_id, pressed.version, pick, claim),
                    self.answers.in_place,
                )
        except Refused as refused:
            if not await _refresh_old_hand(request, refused):
                raise

    async def make(
        self, request: Request, match_id: int, version: int, action: Action, claim: MatchClaim
    ) -> LoadedMatch:
        loaded = await self.matches.press(match_id, request.presser, version, action, request.stamp, claim)
        self.limiter.refill(request.person_id)
        return loaded

    async def _show_draft(self, request: Request, pressed: ids.Move, draft: str) -> None:
        loaded = await self.answers.load(request, pressed.match_id)
        match, posts, now = loaded.match, loaded.posts, request.now
        try:
            turns.check_press(match, request.person_id, pressed.version)
        except Refusal as refusal:
            raise Refused(refusal, loaded) from refusal
        if request.on_table:
            place = posts.place_at(request.channel_id, request.person_id)
            await request.update(table(match, posts, now, draft=draft, place=place))
            await self.answers.deliverer.redraw_if_overtaken(loaded)
        else:
            await request.update(await self.answers.own_screen(request, loaded, draft=draft))

    @on(ids.Hand)
    async def my_hand(self, request: Request, pressed: ids.Hand) -> None:
        loaded = await self.answers.load(request, pressed.match_id)
        mailbox = await self.settings.mailbox(request.person_id)
        advise = mailbox.closed_until > request.now.wall and not mailbox.advised
        notice = (await request.words())("dms-closed") if advise else None
        await request.show(await self.answers.own_screen(request, loaded, notice=notice))
        if advise:
            await self.settings.set_mailbox(request.person_id, replace(mailbox, advised=True))

    @on(ids.Hint)
    async def hint(self, request: Request, pressed: ids.Hint) -> None:
        loaded, choice = await self.computers.hint(pressed.match_id, request.person_id)
        seat = loaded.match.seat_of(request.person_id)
        await request.show(more.hint(loaded.match, seat, choice, (await request.words()).language))

    @on(ids.OpenQueue)
    async def open_queue(self, request: Request, pressed: ids.OpenQueue) -> None:
        await _show_queue(
            request, (await self.answers.load(request, pressed.match_id)).match, pressed.draft or ""
        )

    @on(ids.Queue, ids.Unqueue)
    async def queue(self, request: Request, pressed: ids.Queue | ids.Unqueue) -> None:
        pick = pick_of(pressed.pick or "", request.values) if isinstance(pressed, ids.Queue) else None
        if isinstance(pick, Draft):
            await self.open_queue(request, ids.OpenQueue(pressed.match_id, pick.text))
            return
        loaded = await self.matches.change_privately(
            pressed.match_id, lambda match, now: turns.queue(match, request.person_id, pick)
        )
        await _show_queue(request, loaded.match)


async def _refresh_old_hand(request: Request, refused: Refused) -> bool:
    """Answer a refused press on an ephemeral hand with a new one, since that cannot be kept up to date."""
    match = refused.loaded.match
    seat = match.find_seat(request.person_id)
    if seat is None or not request.on_ephemeral or not match.has_hands:
        return False
    notice = match_words(match, match.people[seat].language)[0].marked_up_refusal(refused.refusal)
    await request.reply(hand(match, refused.loaded.posts, seat, request.now, notice=notice, refreshable=True))
    return True


async def _show_queue(request: Request, match: Match, draft: str = "") -> None:
    match.require(Phase.PLAYING)
    language = (await request.words()).language
    await request.show(queue_panel(match, match.seat_of(request.person_id), language, draft))
