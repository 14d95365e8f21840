"""The organiser's panel before the start, and the invitations that it sends."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.discord_ui.members import guest_named
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.tournament import rules, seeding, timing
from bot.features.tournament.model import LONGEST_NAME, Seeding, Stage, Tournament
from bot.features.tournament.organising import load_here, require_organiser
from bot.features.tournament.screens import board, ids
from bot.features.tournament.screens import setting_up as screens
from bot.features.tournament.service import TournamentService
from bot.matches.people import Notify, Pace, Person
from bot.matches.time import Instant
from bot.matches.time_control import clock_for
from bot.screens.naming import place_url
from bot.screens.words import cleaned
from bot.services.lobbies import LobbyService
from bot.services.matches import MatchService
from games.core.types import Refusal


@dataclass
class SettingUp:
    tournaments: TournamentService
    lobbies: LobbyService
    matches: MatchService

    @on(ids.SetUp)
    async def choose(self, request: Request, pressed: ids.SetUp) -> None:
        def change(tournament: Tournament) -> None:
            match pressed.key:
                case "seeding":
                    tournament.seeding = Seeding(request.values[0])
                case "pace":
                    timing.set_timing(tournament, Pace(request.values[0]), tournament.days)
                case "option":
                    rules.set_option(tournament, pressed.option or "", request.values[0])

        tournament = await self._change(request, pressed.series_id, change)
        await request.show(screens.panel(tournament, (await request.words()).language))

    @on(ids.Details)
    async def details(self, request: Request, pressed: ids.Details) -> None:
        """Open the modal, and take in what it sends."""
        language = (await request.words()).language
        if typed := request.typed:
            tournament = await self._change(request, pressed.series_id, lambda own: _take_details(own, typed))
            await request.show(screens.panel(tournament, language))
            return
        tournament = await self._load(request, pressed.series_id)
        await request.ask(screens.details(tournament, await request.words()))

    @on(ids.Seed)
    async def arrange(self, request: Request, pressed: ids.Seed) -> None:
        def change(tournament: Tournament) -> None:
            for person_id in request.values:
                seeding.place(tournament, int(person_id), pressed.index)

        tournament = await self._change(request, pressed.series_id, change)
        index = pressed.index + len(request.values)
        await request.show(screens.order_panel(tournament, index, await request.words()))

    async def _load(self, request: Request, series_id: int) -> Tournament:
        tournament = await load_here(request, self.tournaments, series_id)
        require_organiser(request, tournament)
        tournament.require(Stage.SIGNING_UP)
        return tournament

    async def _change(
        self, request: Request, series_id: int, change: Callable[[Tournament], None]
    ) -> Tournament:
        def before_the_start(tournament: Tournament, now: Instant) -> None:
            require_organiser(request, tournament)
            tournament.require(Stage.SIGNING_UP)
            change(tournament)

        return await self.tournaments.change(series_id, before_the_start)

    @on(ids.Invite)
    async def invite(self, request: Request, pressed: ids.Invite) -> None:
        tournament = await self._load(request, pressed.series_id)
        ids_asked = [id for id in map(int, request.values) if not tournament.has(id)]
        if not ids_asked:
            raise Refusal("tournament-all-entered")
        named = [await guest_named(request, id, tournament.language) for id in ids_asked]
        guests = await self.lobbies.count_invitations(request.person_id, named)
        rung = [each.id for each in guests if _may_ring(each, request.now)]
        url = place_url(tournament.guild_id, await self.tournaments.board_of(tournament.id))
        await request.post(screens.invitation(tournament, request.person_id, ids_asked, rung, url))

    @on(ids.Accept)
    async def accept(self, request: Request, pressed: ids.Accept) -> None:
        """Join, from an invitation, which stays as it is for the other guests."""
        await load_here(request, self.tournaments, pressed.series_id)
        await self.matches.check_room_for(request.person_id)
        tournament = await self.tournaments.change(
            pressed.series_id, lambda own, now: rules.join(own, request.presser)
        )
        await self.lobbies.note_accepted(tournament.host_id, request.person_id)
        await request.reply(board.welcome(tournament, request.person_id, await request.words()))


def _take_details(tournament: Tournament, typed: Mapping[str, str]) -> None:
    name, clock, days = (" ".join(cleaned(typed.get(each, "")).split()) for each in ("name", "clock", "days"))
    if days and not (days.isdecimal() and 1 <= int(days) <= timing.MOST_DAYS_A_ROUND):
        raise Refusal("tournament-days", text=days, most=timing.MOST_DAYS_A_ROUND)
    tournament.name = name[:LONGEST_NAME]
    speed = clock_for(tournament.game, clock) if clock else tournament.pace
    timing.set_timing(tournament, speed, int(days) if days else None)


def _may_ring(person: Person, now: Instant) -> bool:
    preferences = person.preferences
    return preferences.notify is not Notify.SILENT and preferences.awake_from(now.wall) == now.wall
