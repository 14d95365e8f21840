"""What a tournament's organiser may do, and a manager's choice of who may organise. Every press checks."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.discord_ui.channels import check_channel, require_manager
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.tournament import rules, rulings
from bot.features.tournament.model import Act, Stage, Tournament
from bot.features.tournament.screens import ids, panels, setting_up
from bot.features.tournament.service import Organisers, TournamentService
from bot.matches.time import Instant
from bot.screens.confirming import question
from bot.services.servers import ServerService
from games.core.types import Refusal


def require_may_organise(request: Request, organisers: Organisers) -> None:
    user = request.interaction.user
    has_role = isinstance(user, discord.Member) and user.get_role(organisers.role_id)
    if not (organisers.everyone or has_role or request.interaction.permissions.manage_guild):
        raise Refusal("may-not-organise")


def is_organiser_of(request: Request, tournament: Tournament) -> bool:
    """A manager is too, so that no tournament is left without one."""
    is_here = request.interaction.guild_id == tournament.guild_id
    return is_here and (
        request.person_id == tournament.host_id or request.interaction.permissions.manage_guild
    )


def require_organiser(request: Request, tournament: Tournament) -> None:
    if not is_organiser_of(request, tournament):
        raise Refusal("not-organiser")


def may_open_threads(request: Request) -> bool:
    """Whether each table can have a thread in this channel, so that a round does not bury it."""
    channel, may = request.interaction.channel, request.interaction.app_permissions
    has_threads = channel is not None and channel.type is discord.ChannelType.text
    return has_threads and may.create_public_threads and may.send_messages_in_threads


async def load_here(request: Request, tournaments: TournamentService, series_id: int) -> Tournament:
    tournament = await tournaments.load(series_id)
    if tournament.guild_id != request.guild_id:
        raise Refusal("tournament-over")
    return tournament


@dataclass
class Organising:
    answers: SeriesAnswers
    tournaments: TournamentService
    servers: ServerService

    @on(ids.Panel)
    async def panel(self, request: Request, pressed: ids.Panel) -> None:
        tournament = await load_here(request, self.tournaments, pressed.series_id)
        require_organiser(request, tournament)
        words = await request.words()
        match pressed.page:
            case "main" if tournament.stage is Stage.SIGNING_UP:
                message = setting_up.panel(tournament, words.language)
            case "main" | "round":
                round = int(request.values[0]) if request.values else tournament.earliest_open_round
                message = panels.organiser_panel(tournament, round, words.language)
            case "match":
                message = panels.ruling_panel(tournament, int(request.values[0]), words.language)
            case "remove":
                message = panels.removal_panel(tournament, words)
            case "cancel":
                message = question(words, "tournament-cancel", ids.Organise(tournament.id, "cancel"))
        await request.show(message)

    @on(ids.Organise)
    async def organise(self, request: Request, pressed: ids.Organise) -> None:
        match pressed.key:
            case "start" | "quick":
                await self._start(request, pressed.series_id, quick=pressed.key == "quick")
            case "cancel":
                await self._change(request, pressed.series_id, lambda own, now: rules.cancel(own))
            case "remove":
                person_id = int(request.values[0])
                await self._change(
                    request, pressed.series_id, lambda own, now: rules.remove(own, person_id, now)
                )

    async def _start(self, request: Request, series_id: int, *, quick: bool) -> None:
        await check_channel(request, self.servers, opening=True)
        seed = await self.tournaments.seeder(await load_here(request, self.tournaments, series_id))

        def start(tournament: Tournament, now: Instant) -> None:
            seed(tournament)
            tournament.threaded = may_open_threads(request)
            rules.start(tournament, now, quick=quick or tournament.quick)

        await self._change(request, series_id, start)

    @on(ids.Rule)
    async def rule(self, request: Request, pressed: ids.Rule) -> None:
        act, _, side = request.values[0].partition(":")
        ruled = await self._change(
            request,
            pressed.series_id,
            lambda tournament, now: rulings.rule(tournament, pressed.number, Act(act), int(side), now),
        )
        await self.tournaments.mark_ruling(ruled, pressed.number)

    async def _change(
        self, request: Request, series_id: int, change: Callable[[Tournament, Instant], None]
    ) -> Tournament:
        def as_organiser(tournament: Tournament, now: Instant) -> None:
            require_organiser(request, tournament)
            change(tournament, now)

        tournament = await self.answers.change(request, series_id, Tournament, as_organiser)
        await self.tournaments.align_matches(series_id, request.guild_id)
        return tournament

    @on(ids.OrganisersPage, ids.ChooseOrganisers)
    async def choose_organisers(
        self, request: Request, pressed: ids.OrganisersPage | ids.ChooseOrganisers
    ) -> None:
        require_manager(request)
        for value in request.values:
            chosen = Organisers(value == panels.EVERYONE, int(value) if value.isdigit() else 0)
            await self.tournaments.set_organisers(request.guild_id, chosen)
        who, guild = (
            await self.tournaments.organisers(request.guild_id),
            request.interaction.guild,
        )
        current = panels.EVERYONE if who.everyone else str(who.role_id or panels.MANAGERS)
        roles = {
            role.id: role.name
            for role in reversed(guild.roles if guild else ())
            if not (role.is_default() or role.managed)
        }
        await request.show(panels.organisers_panel(current, roles, await request.words()))
