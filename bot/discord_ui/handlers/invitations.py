"""`/lobbies`, watching for a game, and refusing invitations."""

from dataclasses import dataclass

from discord import app_commands

from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.discord_ui.visibility import can_see_channel
from bot.matches.lobby_state import Role
from bot.matches.model import Phase
from bot.screens import invitations as screens
from bot.screens.own_language import OpenInvitation
from bot.services.lobbies import LobbyService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


@dataclass
class Invitations:
    store: MatchStore
    service: LobbyService

    @command("lobbies")
    @app_commands.guild_only()
    async def lobbies(self, request: Request) -> None:
        seen = [
            each
            for each in await self.store.open_in_server(request.guild_id)
            if each.match.phase is Phase.LOBBY and await can_see_channel(request, each.posts.channel_id)
        ]
        watched = await self.service.watched_games(request.guild_id, request.person_id)
        await request.show(screens.lobby_list(seen, watched, await request.words()))

    @on(OpenInvitation)
    async def open_invitation(self, request: Request, pressed: OpenInvitation) -> None:
        loaded = await self.store.load(pressed.match_id)
        if not (loaded.match.is_open and loaded.match.lobby.role_of(request.person_id) is Role.GUEST):
            raise Refusal("not-invited")
        await request.show(screens.direct_call(loaded.match, loaded.posts, await request.person()))

    @on(screens.Watch)
    async def toggle_watch(self, request: Request, pressed: screens.Watch) -> None:
        await self.service.toggle_watching(request.guild_id, request.person_id, request.values)
        await self.lobbies(request)

    @on(screens.Refusals)
    async def refusals(self, request: Request, pressed: screens.Refusals) -> None:
        senders = list(map(int, request.values)) if pressed.sender_id is None else [pressed.sender_id]
        refused = await self.service.set_refused(
            request.person_id, senders, refused=pressed.change == "refuse"
        )
        await request.update(screens.refusals(refused, await request.words()))
