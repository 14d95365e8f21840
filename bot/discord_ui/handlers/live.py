"""Nudge, and the table's offer to roll."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import nudges, seating
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Assist, Match
from bot.matches.time import Instant
from bot.screens.live import AutoRoll, Nudge
from bot.services.matches import MatchClaim, MatchService


@dataclass
class Live:
    answers: MatchAnswers
    matches: MatchService

    @on(Nudge)
    async def nudge(self, request: Request, pressed: Nudge) -> None:
        def change(match: Match, now: Instant) -> None:
            nudges.nudge(match, request.person_id)

        await self.answers.commit(
            request,
            lambda claim: self.matches.change_privately(pressed.match_id, change, claim),
            lambda request, loaded, claim: request.say("done-nudge"),
            once=True,
        )

    @on(AutoRoll)
    async def auto_roll(self, request: Request, pressed: AutoRoll) -> None:
        def change(match: Match, now: Instant) -> None:
            seating.set_assist(match, request.presser, Assist.FORCED, now)

        async def commit(claim: MatchClaim) -> LoadedMatch:
            return await self.matches.change(pressed.match_id, change, claim)

        async def explain(request: Request, loaded: LoadedMatch) -> None:
            await request.reply((await request.words())("done-auto-roll"))

        await self.answers.commit(request, commit, self.answers.in_place, aside=explain)
