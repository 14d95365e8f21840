"""Play together: proposing a time, and answering."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import together, turns
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.screens.together import Attend, PlayTogether, panel
from bot.services.matches import MatchService


@dataclass
class Together:
    answers: MatchAnswers
    matches: MatchService

    @on(PlayTogether)
    async def propose(self, request: Request, pressed: PlayTogether) -> None:
        if pressed.when is None:
            match = (await self.answers.load(request, pressed.match_id)).match
            await request.show(panel(match, await request.person(), await request.words(), request.now))
            return
        at = int(request.values[0]) if pressed.when == "later" else None

        def change(match: Match, now: Instant) -> None:
            seat = match.seat_of(request.person_id)
            turns.welcome(match, seat, request.presser, now)
            together.propose(match, seat, at, now)

        await self.answers.change(request, pressed.match_id, change, "done-meeting")

    @on(Attend)
    async def attend(self, request: Request, pressed: Attend) -> None:
        def change(match: Match, now: Instant) -> None:
            seat = match.seat_of(request.person_id)
            together.answer(match, seat, pressed.at, agrees=pressed.answer == "yes")
            if pressed.answer == "yes":
                turns.welcome(match, seat, request.presser, now)

        await self.answers.commit(
            request, lambda claim: self.matches.change(pressed.match_id, change, claim), self.answers.in_place
        )
