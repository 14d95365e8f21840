"""What is behind More."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.shared_phone import stay_with
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import proposals, seating
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Assist, Match, Motion
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.confirming import question
from bot.screens.message import Message
from bot.screens.more import AUTOPILOT_SPANS, more, way_back_in
from bot.screens.naming import match_words
from bot.services.matches import MatchClaim, MatchService
from bot.services.people import PeopleService


@dataclass
class Seats:
    answers: MatchAnswers
    matches: MatchService
    people: PeopleService

    @on(ids.More)
    async def open_more(self, request: Request, pressed: ids.More) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        await request.reply(more(match, request.person_id, (await request.words()).language, request.seat))

    @on(ids.Cancel)
    async def cancel(self, request: Request, pressed: ids.Cancel) -> None:
        await request.say("cancelled")

    async def _is_sure(self, request: Request, pressed: ids.Resign | ids.Leave) -> bool:
        """Whether the person has confirmed the press. If not, they are asked to."""
        if not pressed.sure:
            match = (await self.answers.load(request, pressed.match_id)).match
            match.require(*seating.UNDER_WAY)
            stay_with(request, match, seat := match.seat_of(request.person_id, request.seat))
            name = f"{pressed.verb}-shared" if match.is_on_shared_phone(seat) else pressed.verb
            words, _ = match_words(match, (await request.words()).language)
            confirm = replace(pressed, sure="sure")
            await request.show(question(words, name, confirm, game=words("name"), who=words.name(seat)))
        return bool(pressed.sure)

    @on(ids.Resign)
    async def resign(self, request: Request, pressed: ids.Resign) -> None:
        if await self._is_sure(request, pressed):
            await self.answers.change(
                request,
                pressed.match_id,
                lambda match, now: seating.resign(match, request.person_id, now, request.seat),
                "done-resign",
            )

    @on(ids.Leave)
    async def leave(self, request: Request, pressed: ids.Leave) -> None:
        async def commit(claim: MatchClaim) -> LoadedMatch:
            return await self.matches.change(
                pressed.match_id, lambda match, now: seating.leave(match, request.person_id), claim
            )

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            words = await request.words()
            await request.show(Message(words("done-leave"), (way_back_in(pressed.match_id, words),)))

        if await self._is_sure(request, pressed):
            await self.answers.commit(request, commit, answer)

    @on(ids.GiveTime)
    async def give_time(self, request: Request, pressed: ids.GiveTime) -> None:
        await self.answers.change(
            request, pressed.match_id, lambda match, now: seating.give_time(match, request.presser, now)
        )

    @on(ids.Chores)
    async def set_chores(self, request: Request, pressed: ids.Chores) -> None:
        def change(match: Match, now: Instant) -> None:
            seating.set_chores(match, request.person_id, done_by_bot=pressed.answer == "on")

        await self.answers.change(request, pressed.match_id, change)

    @on(ids.ComeBack)
    async def come_back(self, request: Request, pressed: ids.ComeBack) -> None:
        def change(match: Match, now: Instant) -> None:
            seating.come_back(match, request.presser, now)

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            # At a live table the next turn is seconds away, so a hand must stay a hand.
            stays = request.on_table or (loaded.match.has_hands and loaded.match.pace.is_live)
            await (self.answers.in_place(request, loaded, claim) if stays else request.say("done"))

        await self.answers.commit(
            request, lambda claim: self.matches.change(pressed.match_id, change, claim), answer
        )

    @on(ids.WinByForfeit)
    async def win_by_forfeit(self, request: Request, pressed: ids.WinByForfeit) -> None:
        await self.answers.change(
            request,
            pressed.match_id,
            lambda match, now: seating.win_by_forfeit(match, request.person_id, now),
        )

    @on(ids.StartClock)
    async def start_clock(self, request: Request, pressed: ids.StartClock) -> None:
        await self.answers.change(
            request, pressed.match_id, lambda match, now: seating.start_clock(match, request.person_id, now)
        )

    @on(ids.Autopilot)
    async def autopilot(self, request: Request, pressed: ids.Autopilot) -> None:
        choice = request.values[0]
        has_hands = (await self.answers.load(request, pressed.match_id)).match.has_hands
        if has_hands and choice in (Assist.OFF, Assist.FORCED):
            await self.people.change_preferences(request.person_id, forced_cards=choice == Assist.FORCED)

        def change(match: Match, now: Instant) -> None:
            if choice in AUTOPILOT_SPANS:
                seating.set_autopilot(match, request.person_id, AUTOPILOT_SPANS[choice], now)
            else:
                seating.set_assist(match, request.presser, Assist(choice), now)

        done = "done-autopilot" if choice in AUTOPILOT_SPANS else f"done-assist-{choice}"
        await self.answers.change(request, pressed.match_id, change, done)

    @on(ids.Propose)
    async def propose(self, request: Request, pressed: ids.Propose) -> None:
        person = await request.person()
        if pressed.motion is Motion.TAKE_SEAT:
            await self.answers.load(request, pressed.match_id)
            await self.matches.check_room_for(person.id)
        log = await self.matches.log_for_take_back(pressed.match_id)

        def change(match: Match, now: Instant) -> None:
            proposals.propose(match, person, pressed.motion, log, now, pressed.vacancy or 0)

        await self.answers.change(request, pressed.match_id, change, "done-propose")

    @on(ids.Vote)
    async def vote(self, request: Request, pressed: ids.Vote) -> None:
        log = await self.matches.log_for_take_back(pressed.match_id)

        def change(match: Match, now: Instant) -> None:
            proposals.vote(match, request.presser, pressed.version, pressed.answer == "yes", log, now)

        await self.answers.change(request, pressed.match_id, change)
