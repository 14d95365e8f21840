"""`/lobbies`, watching for a game, and refusing invitations."""

from dataclasses import dataclass

from discord import app_commands

from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.discord_ui.visibility import can_see_channel
from bot.matches.model import Phase
from bot.screens import invitations as screens
from bot.services.lobbies import LobbyService
from bot.storage.match_store import MatchStore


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
