"""`/play`, Challenge, the box and Rematch: the ways to open a lobby."""

import zlib
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel, is_private, wants_thread
from bot.discord_ui.members import call_of, guest_named
from bot.discord_ui.options import PACES, suggest_clocks, suggest_variants
from bot.discord_ui.transport.commands import Text, command, member_menu, on
from bot.discord_ui.transport.request import Request
from bot.matches import lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.people import Pace
from bot.matches.time_control import TimeControl, clock_for
from bot.screens import ids
from bot.screens.box import Wishes, box, unknown_game
from bot.screens.game_names import Title, title_named
from bot.screens.message import Message
from bot.services.lobbies import LobbyService
from bot.services.matches import MatchClaim
from bot.services.servers import ServerService
from games.core.types import Refusal

LONGEST_POSITION = 4000


@dataclass
class Play:
    answers: MatchAnswers
    lobbies: LobbyService
    servers: ServerService

    @command(
        "play",
        {"game": suggest_variants, "clock": suggest_clocks},
        game="command-game",
        opponent="command-opponent",
        pace="command-pace",
        position="command-position",
        clock="command-clock",
    )
    @app_commands.choices(pace=PACES)
    async def play(
        self,
        request: Request,
        game: Text | None = None,
        opponent: discord.Member | discord.User | None = None,
        pace: str | None = None,
        position: Range[str, 1, LONGEST_POSITION] | None = None,
        clock: Text | None = None,
    ) -> None:
        wishes = Wishes(
            TimeControl.parse(clock) if clock else Pace(pace) if pace else None,
            opponent.id if opponent else 0,
            _checksum(position or ""),
        )
        if game and (title := title_named(game)):
            await self._open(request, title, wishes, position or "")
            return
        words = await request.words()
        if opponent:
            await guest_named(request, opponent.id, words.language)
        if position:
            await self.lobbies.keep_position(request.person_id, position)
        await request.reply(
            unknown_game(game, words, wishes.open_id) if game else await self._box(request, 0, 0, wishes)
        )

    @member_menu("challenge")
    async def challenge(self, request: Request, member: discord.Member) -> None:
        await self.play(request, opponent=member)

    @on(ids.Open)
    async def open_from_box(self, request: Request, pressed: ids.Open) -> None:
        title, wishes = title_named(pressed.game_id or request.values[0]), Wishes.unpacked(pressed.wishes)
        kept = await self.lobbies.kept_position(request.person_id) if wishes.position else ""
        if title is None or _checksum(kept) != wishes.position:
            raise Refusal("old-box")
        await self._open(request, title, wishes, kept)

    @on(ids.FilterBox)
    async def filter_box(self, request: Request, pressed: ids.FilterBox) -> None:
        chosen, kept = int(request.values[0]), pressed.other
        players, minutes = (chosen, kept) if pressed.changed == "players" else (kept, chosen)
        await request.update(await self._box(request, players, minutes, Wishes.unpacked(pressed.wishes)))

    async def _box(self, request: Request, players: int, minutes: int, wishes: Wishes) -> Message:
        pace = (await self.servers.settings(request.home_id)).pace
        return box(await request.words(), players, minutes, wishes, pace)

    async def _open(self, request: Request, title: Title, wishes: Wishes, position: str) -> None:
        settings = await check_channel(request, self.servers, opening=True)
        language = request.public_language(settings)
        guests = [await guest_named(request, wishes.opponent_id, language)] if wishes.opponent_id else []
        defaults = await self.servers.default_options(request.home_id)
        options = defaults.get(title.game_id, {}) | title.options
        try:
            match = lobby.new_lobby(
                title.game_id,
                await request.person(),
                guild_id=request.home_id,
                language=language,
                pace=wishes.pace_or(settings.pace),
                threaded=wants_thread(request, settings),
                options=options | ({"position": position} if position else {}),
            )
        except Refusal as refusal:
            reason = Refusal("takes-no-position") if refusal.reason == "unknown-option" else refusal
            await request.reply((await request.words(title.game_id)).marked_up_refusal(reason))
            return
        if isinstance(wishes.pace, TimeControl):
            match.set_time_control(clock_for(match.game, str(wishes.pace)))
        match.lobby.is_in_call = call_of(request) is not None
        is_public = bool(request.home_id) and not is_private(request)
        await self.answers.commit(
            request,
            lambda claim: self.lobbies.open(match, guests, request.channel_id, claim, is_public=is_public),
            self.answers.anew,
            once=True,
        )
        interaction = request.interaction
        if request.is_without_bot and interaction.guild_id and not interaction.permissions.use_external_apps:
            await request.reply((await request.words())("only-you-see-it"))

    @on(ids.Rematch)
    async def rematch(self, request: Request, pressed: ids.Rematch) -> None:
        """The first press invites the others, and later ones accept."""
        await self.answers.load(request, pressed.match_id)
        threaded = wants_thread(request, await check_channel(request, self.servers, opening=True))
        person = await request.person()

        async def commit(claim: MatchClaim) -> LoadedMatch:
            loaded = await self.lobbies.rematch(
                pressed.match_id, person, request.channel_id, claim, threaded=threaded
            )
            return claim.held or await self.answers.deliverer.wait_for(loaded.match.id, claim)

        await self.answers.commit(request, commit, self.answers.anew, once=True)


def _checksum(position: str) -> int:
    return zlib.crc32(position.encode(errors="replace"))
