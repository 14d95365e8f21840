"""What a tournament's organiser may do, and a manager's choice of who may organise. Every press checks."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.discord_ui.channels import check_channel, require_manager
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.tournament import rules
from bot.features.tournament.model import Act, Tournament
from bot.features.tournament.screens import ids, panels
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
        tournament, words = (
            await load_here(request, self.tournaments, pressed.series_id),
            await request.words(),
        )
        if not is_organiser_of(request, tournament):
            raise Refusal("not-organiser")
        match pressed.page:
            case "main" | "round":
                earliest = min(
                    (each.round for each in tournament.under_way.values()), default=tournament.round
                )
                round = int(request.values[0]) if request.values else earliest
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
        if pressed.key in ("start", "quick"):
            await check_channel(request, self.servers, opening=True)
        changes: dict[str, Callable[[Tournament, Instant], None]] = {
            "start": lambda tournament, now: rules.start(tournament, now, quick=tournament.quick),
            "quick": lambda tournament, now: rules.start(tournament, now, quick=True),
            "cancel": lambda tournament, now: rules.cancel(tournament),
            "remove": lambda tournament, now: rules.remove(tournament, int(request.values[0]), now),
        }
        await self._change(request, pressed.series_id, changes[pressed.key])

    @on(ids.Rule)
    async def rule(self, request: Request, pressed: ids.Rule) -> None:
        act, _, side = request.values[0].partition(":")
        await self._change(
            request,
            pressed.series_id,
            lambda tournament, now: rules.rule(tournament, pressed.number, Act(act), int(side), now),
        )

    async def _change(
        self, request: Request, series_id: int, change: Callable[[Tournament, Instant], None]
    ) -> None:
        def as_organiser(tournament: Tournament, now: Instant) -> None:
            if not is_organiser_of(request, tournament):
                raise Refusal("not-organiser")
            change(tournament, now)

        await self.answers.change(request, series_id, Tournament, as_organiser)
        await self.tournaments.align_matches(series_id, request.guild_id)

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
