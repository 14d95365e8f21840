"""`/play`, the box, the lobby and Rematch."""

from dataclasses import dataclass

from discord import app_commands
from discord.app_commands import Range

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel, wants_thread
from bot.discord_ui.options import PACES, suggest_games
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches import lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match, Phase
from bot.matches.people import Pace
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.box import box, game_named
from bot.screens.lobby import options_panel
from bot.services.lobbies import LobbyService
from bot.services.matches import Change, MatchClaim, MatchService
from bot.storage.settings import SettingsStore
from games.core.types import Refusal
from games.opponents.base import Level


@dataclass
class Play:
    answers: MatchAnswers
    matches: MatchService
    lobbies: LobbyService
    settings: SettingsStore

    @command(
        "play", {"game": suggest_games}, game="command-game", pace="command-pace", position="command-position"
    )
    @app_commands.guild_only()
    @app_commands.choices(pace=PACES)
    async def play(
        self,
        request: Request,
        game: Text | None = None,
        pace: str | None = None,
        position: Range[str, 1, 300] | None = None,
    ) -> None:
        words = await request.words()
        if game is None:
            await request.reply(box(words))
            return
        game_id = game_named(game, words)
        settings = await check_channel(request, self.settings, opening=True)
        try:
            match = lobby.new_lobby(
                game_id,
                await request.person(),
                guild_id=request.guild_id,
                language=request.public_language(settings),
                pace=Pace(pace) if pace else settings.pace,
                threaded=wants_thread(request, settings),
                options={"position": position} if position else {},
            )
        except Refusal as refusal:
            await request.reply((await request.words(game_id)).marked_up_refusal(refusal))
            return
        await self.answers.commit(
            request,
            lambda claim: self.matches.open(match, request.channel_id, claim),
            self.answers.anew,
            once=True,
        )

    @on(ids.Open)
    async def open_from_box(self, request: Request, pressed: ids.Open) -> None:
        await self.play(request, pressed.game_id or request.values[0])

    @on(ids.FilterBox)
    async def filter_box(self, request: Request, pressed: ids.FilterBox) -> None:
        chosen, kept = int(request.values[0]), pressed.other
        players, minutes = (chosen, kept) if pressed.changed == "players" else (kept, chosen)
        await request.update(box(await request.words(), players, minutes))

    @on(ids.Lobby)
    async def in_lobby(self, request: Request, pressed: ids.Lobby) -> None:
        person_id, key = request.person_id, pressed.key
        match = (await self.answers.load(request, pressed.match_id)).match
        if key == "options":
            match.require(Phase.LOBBY)
            await request.reply(options_panel(match, await request.words(match.game_id)))
            return
        if key == "join":
            await self.matches.check_room_for(person_id)
        if key in ("start", "quick"):
            await check_channel(request, self.settings)
        person, seed = await request.person(), self.matches.new_seed()
        changes: dict[str, Change] = {
            "join": lambda match, now: lobby.join(match, person, now.running),
            "leave": lambda match, now: lobby.leave(match, person_id, now),
            "switch-team": lambda match, now: lobby.switch_team(match, person_id),
            "add-computer": lambda match, now: lobby.add_computer(match, person_id),
            "remove-computer": lambda match, now: lobby.remove_computer(match, person_id),
            "level": lambda match, now: lobby.set_level(match, person_id, Level(request.values[0])),
            "start": lambda match, now: lobby.start(match, person_id, seed, now),
            "quick": lambda match, now: lobby.start(match, person_id, seed, now, quick=True),
        }
        await self.answers.change(request, match.id, changes[key])

    @on(ids.SetOption)
    async def set_option(self, request: Request, pressed: ids.SetOption) -> None:
        value = request.values[0]

        def change(match: Match, now: Instant) -> None:
            if pressed.name == "pace":
                lobby.set_pace(match, request.person_id, Pace(value))
            elif pressed.name == "hints":
                lobby.allow_hints(match, request.person_id, value == "on")
            else:
                lobby.set_option(match, request.person_id, pressed.name, value)

        match = (await self.matches.change(pressed.match_id, change)).match
        await request.update(options_panel(match, await request.words(match.game_id)))

    @on(ids.Rematch)
    async def rematch(self, request: Request, pressed: ids.Rematch) -> None:
        """The first press opens a lobby, and later ones join it."""
        await self.answers.load(request, pressed.match_id)
        threaded = wants_thread(request, await check_channel(request, self.settings, opening=True))
        person = await request.person()

        async def commit(claim: MatchClaim) -> LoadedMatch:
            loaded = await self.lobbies.rematch(
                pressed.match_id, person, request.channel_id, claim, threaded=threaded
            )
            return claim.held or await self.answers.deliverer.wait_for(loaded.match.id, claim)

        await self.answers.commit(request, commit, self.answers.anew, once=True)
