"""`/admin`, for those who may manage the server. Every press checks that again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from discord import app_commands
from msgspec.structs import replace

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import require_manager
from bot.discord_ui.handlers.finding import Finding
from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.matches import seating, turns
from bot.matches.model import Cause, Match, Phase
from bot.matches.people import Pace, ServerSettings
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens import settings as panels
from bot.screens.confirming import question
from bot.screens.custom_id import CustomId
from bot.screens.listing import match_list
from bot.services.matches import MatchService
from bot.services.servers import ServerService
from bot.storage.documents import Unreadable
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


@dataclass
class Admin:
    answers: MatchAnswers
    finding: Finding
    store: MatchStore
    matches: MatchService
    servers: ServerService
    pages: Sequence[CustomId] = ()
    """The controls that open other features' settings."""

    @command("admin")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def open(self, request: Request) -> None:
        await self.choose(request, ids.Admin())

    @on(ids.Admin)
    async def choose(self, request: Request, pressed: ids.Admin) -> None:
        require_manager(request)
        settings = await self.servers.change(request.guild_id, partial(_chosen, request, pressed.name))
        await request.show(panels.server(settings, await request.words(), self.pages))

    @on(ids.ServerMatches)
    async def list_matches(self, request: Request, pressed: ids.ServerMatches) -> None:
        require_manager(request)
        ids_open = await self.store.open_ids_in_server(request.guild_id)
        readable, words = await self.store.open_in_server(request.guild_id), await request.words()
        listed = [each for each in readable if each.match.has_table]
        await request.show(
            match_list(
                listed,
                request.person_id,
                words,
                request.now,
                verb=pressed.verb,
                page=pressed.page,
                actions=[ids.MoveHere.verb, ids.EndMatch.verb],
                damaged=sorted(set(ids_open) - {each.match.id for each in readable}),
            )
        )

    @on(ids.MoveHere)
    async def move_here(self, request: Request, pressed: ids.MoveHere) -> None:
        require_manager(request)
        await self.finding.bring_here(request, await self.answers.load(request, int(request.values[0])))

    @on(ids.EndMatch)
    async def end(self, request: Request, pressed: ids.EndMatch) -> None:
        require_manager(request)
        if (match_id := pressed.match_id) is None:
            chosen = request.values[0]
            await request.reply(
                question(await request.words(), "end-match", ids.EndMatch(int(chosen)), number=chosen)
            )
            return
        try:
            if (await self.answers.load(request, match_id)).match.guild_id != request.guild_id:
                raise Refusal("unknown-match")
            await self.matches.change(match_id, _close)
        except Unreadable:
            await self.servers.close_damaged_match(request.guild_id, match_id)
        await self.list_matches(request, ids.ServerMatches())


def _chosen(request: Request, name: str | None, settings: ServerSettings) -> ServerSettings:
    values = request.values
    match name:
        case "channels":
            return replace(settings, channels=tuple(map(int, values)))
        case "threads":
            return replace(settings, threads=values[0] != panels.OFF)
        case "language":
            # Each table changes with its next move, which spares the server a flood of edits.
            settings = replace(settings, language=None if values[0] == panels.AUTO else values[0])
            return replace(settings, table_language=request.public_language(settings))
        case "outsiders":
            return replace(settings, outsiders=values[0] != panels.OFF)
        case "highlights":
            return replace(settings, highlights=values[0] != panels.OFF)
        case "pace":
            return replace(settings, pace=Pace(values[0]))
    return settings


def _close(match: Match, now: Instant) -> None:
    match.require(Phase.LOBBY, *seating.UNDER_WAY)
    turns.close(match, Cause.ADMIN, now)
