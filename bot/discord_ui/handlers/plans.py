"""Conditional moves, by menus or typed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import plans
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.controls import Draft
from bot.screens.picks import pick_of
from bot.screens.plans import panel, read
from bot.services.matches import Change, MatchService
from games.core.types import Refusal


@dataclass
class Plans:
    answers: MatchAnswers
    matches: MatchService

    @on(ids.Plans)
    async def open(self, request: Request, pressed: ids.Plans) -> None:
        await self._change(
            request,
            pressed.match_id,
            lambda match, now: plans.restart(match, request.person_id, clear=pressed.key == "clear"),
        )

    @on(ids.Plan)
    async def pick(self, request: Request, pressed: ids.Plan) -> None:
        pick = pick_of(pressed.pick or "", request.values)
        if isinstance(pick, Draft):
            await _show(request, (await self.answers.load(request, pressed.match_id)).match, pick.text)
        else:
            await self._change(
                request,
                pressed.match_id,
                lambda match, now: plans.sketch(match, request.person_id, pressed.length, pick),
            )

    async def add_typed(self, request: Request, listed: Sequence[LoadedMatch], typed: str) -> None:
        """Add typed lines to the one match among `listed` that they fit."""
        language, person_id = (await request.words()).language, request.person_id

        def change(match: Match, now: Instant) -> None:
            plans.restart(match, person_id, clear=False)
            for line in read(match, typed, language):
                plans.add(match, person_id, line)

        def fits(match: Match) -> bool:
            with suppress(Refusal):
                return bool(read(match, typed, language))
            return False

        duels = [each.match for each in listed if plans.can_plan(each.match, each.match.seat_of(person_id))]
        if not duels:
            raise Refusal("plan-nowhere")
        if (fitting := list(filter(fits, duels)))[1:]:
            raise Refusal("which-match")
        await self._change(request, (fitting or duels)[0].id, change)

    async def _change(self, request: Request, match_id: int, change: Change) -> None:
        await _show(request, (await self.matches.change_privately(match_id, change)).match)


async def _show(request: Request, match: Match, draft: str = "") -> None:
    if not plans.can_plan(match, seat := match.seat_of(request.person_id)):
        raise Refusal("cannot-queue")
    await request.show(panel(match, seat, (await request.words()).language, draft))
