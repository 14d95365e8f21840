"""`/lobbies`, watching for a game, and refusing invitations."""

from dataclasses import dataclass

from discord import app_commands
from msgspec.structs import replace

from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.discord_ui.visibility import can_see_channel
from bot.matches.model import Phase
from bot.screens import invitations as screens
from bot.services.lobbies import Watching
from bot.storage.feature_data import FeatureData
from bot.storage.invitations import InvitationStore
from bot.storage.match_store import MatchStore


@dataclass
class Invitations:
    store: MatchStore
    invitations: InvitationStore
    feature_data: FeatureData

    @command("lobbies")
    @app_commands.guild_only()
    async def lobbies(self, request: Request) -> None:
        seen = [
            each
            for each in await self.store.open_in_server(request.guild_id)
            if each.match.phase is Phase.LOBBY and await can_see_channel(request, each.posts.channel_id)
        ]
        watching = await self.feature_data.get(
            Watching, guild_id=request.guild_id, person_id=request.person_id
        )
        await request.show(screens.lobby_list(seen, watching.games, await request.words()))

    @on(screens.Watch)
    async def toggle_watch(self, request: Request, pressed: screens.Watch) -> None:
        guild_id, person_id = request.guild_id, request.person_id
        watching = await self.feature_data.get(Watching, guild_id=guild_id, person_id=person_id)
        games = tuple(sorted(set(watching.games) ^ set(request.values)))
        changed = replace(watching, games=games) if games else Watching()
        await self.feature_data.put(changed, guild_id=guild_id, person_id=person_id)
        await self.lobbies(request)

    @on(screens.Refusals)
    async def refusals(self, request: Request, pressed: screens.Refusals) -> None:
        for sender_id in map(int, request.values) if pressed.sender_id is None else [pressed.sender_id]:
            await self.invitations.set_refused(request.person_id, sender_id, pressed.change == "refuse")
        refused = await self.invitations.refused_by(request.person_id)
        await request.update(screens.refusals(refused, await request.words()))
