"""What is behind More."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import proposals, seating
from bot.matches.model import Assist, Match, Motion
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.more import AUTOPILOT_SPANS, more
from bot.services.matches import MatchService


@dataclass
class Seats:
    answers: MatchAnswers
    matches: MatchService

    @on(ids.More)
    async def open_more(self, request: Request, pressed: ids.More) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        await request.reply(more(match, request.person_id, (await request.words()).language))

    @on(ids.Resign)
    async def resign(self, request: Request, pressed: ids.Resign) -> None:
        await self.answers.change(
            request,
            pressed.match_id,
            lambda match, now: seating.resign(match, request.person_id, now),
            "done-resign",
        )

    @on(ids.Leave)
    async def leave(self, request: Request, pressed: ids.Leave) -> None:
        await self.answers.change(
            request,
            pressed.match_id,
            lambda match, now: seating.leave(match, request.person_id),
            "done-leave",
        )

    @on(ids.ComeBack)
    async def come_back(self, request: Request, pressed: ids.ComeBack) -> None:
        await self.answers.change(
            request, pressed.match_id, lambda match, now: seating.come_back(match, request.presser, now)
        )

    @on(ids.ClaimWin)
    async def claim_win(self, request: Request, pressed: ids.ClaimWin) -> None:
        await self.answers.change(
            request, pressed.match_id, lambda match, now: seating.claim_win(match, request.person_id, now)
        )

    @on(ids.StartClock)
    async def start_clock(self, request: Request, pressed: ids.StartClock) -> None:
        await self.answers.change(
            request, pressed.match_id, lambda match, now: seating.start_clock(match, request.person_id, now)
        )

    @on(ids.Autopilot)
    async def autopilot(self, request: Request, pressed: ids.Autopilot) -> None:
        choice = request.values[0]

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
