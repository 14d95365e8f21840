"""Review: a player's costliest choices in a match that is over."""

import asyncio
from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.review.screens import Review, review, seats_to_review
from bot.features.review.service import Reviewer
from bot.matches.model import Phase
from bot.services.series import SeriesService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


@dataclass
class Reviews:
    answers: MatchAnswers
    store: MatchStore
    series: SeriesService
    reviewer: Reviewer

    @on(Review)
    async def show(self, request: Request, pressed: Review) -> None:
        match, person = (await self.answers.load(request, pressed.match_id)).match, await request.person()
        match.require(Phase.FINISHED, Phase.CLOSED)
        seats = [each for each in seats_to_review(match, person.id) if pressed.seat in (None, each)]
        if not seats or not match.has_started:
            raise Refusal("review-not-yours")
        if await self.series.is_sealed(match):
            raise Refusal("review-sealed")
        seat, log = seats[0], await self.store.log(match.id)
        moments = await self.reviewer.moments(match, log, seat, person.id)
        text_only = person.preferences.text_only
        await request.reply(
            await asyncio.to_thread(review, match, log, seat, moments, person.language, text_only=text_only)
        )
