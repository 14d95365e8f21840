"""Add someone on my phone, in a lobby."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import companions, lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.screens.companions import NAME, AddCompanion, name_modal, seated
from bot.services.companions import CompanionService
from bot.services.matches import MatchClaim, MatchService


@dataclass
class Companions:
    answers: MatchAnswers
    matches: MatchService
    names: CompanionService

    @on(AddCompanion)
    async def add(self, request: Request, pressed: AddCompanion) -> None:
        """A press asks for the name, and the modal that comes back seats its bearer."""
        person_id, match = request.person_id, (await self.answers.load(request, pressed.match_id)).match
        if NAME not in request.typed:
            companions.check_can_add(match, person_id)
            remembered = await self.names.remembered(person_id)
            await request.ask(
                name_modal(pressed, remembered, _seated(match, person_id), await request.words())
            )
            return

        def change(match: Match, now: Instant) -> None:
            companions.add(match, person_id, request.typed[NAME])
            lobby.note_press(match, person_id, now)

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            await self.names.remember(person_id, names := _seated(loaded.match, person_id))
            if request.on_table:
                await self.answers.in_place(request, loaded, claim)
            else:
                await request.show(seated(loaded.match, names, await request.words()))

        await self.answers.commit(request, lambda claim: self.matches.change(match.id, change, claim), answer)


def _seated(match: Match, person_id: int) -> list[str]:
    return companions.names_with(person_id, [*match.people.values()])
