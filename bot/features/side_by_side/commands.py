"""A game that is played side by side: its start from a lobby, and its scoreboard's controls."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel
from bot.discord_ui.feature import Addition
from bot.discord_ui.series_answers import SeriesAnswers, show_own_game
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.side_by_side import rules, screens
from bot.features.side_by_side.service import SideBySideService
from bot.matches.loaded import LoadedMatch
from bot.matches.seating import UNDER_WAY
from bot.screens import ids, offers
from bot.screens.confirming import question
from bot.screens.equal_luck import refresh, resign
from bot.services.matches import Change
from bot.services.servers import ServerService
from games.core.types import Refusal


@dataclass
class SideBySide:
    answers: MatchAnswers
    scoreboards: SeriesAnswers
    service: SideBySideService
    servers: ServerService

    async def start(self, request: Request, match_id: int, change: Change) -> None:
        """Turn a lobby into a series, and its message into the scoreboard."""
        await self.answers.load(request, match_id)
        if request.on_table:
            await check_channel(request, self.servers)
        tables = self.answers.deliverer
        async with self.scoreboards.claiming() as claim:
            # A delivery of the lobby that is under way would draw over the scoreboard.
            async with tables.claiming() as lobby_claim:
                await tables.wait_for(match_id, lobby_claim)
                loaded = await self.service.start(match_id, request.person_id, change, claim)
                lobby_claim.held = None
            if request.on_table:
                await self.scoreboards.in_place(request, loaded, claim)
            else:
                await self._show_own(request, await self._load(request, loaded.series.id))

    @on(screens.Press)
    async def press(self, request: Request, pressed: screens.Press) -> None:
        """Every button but Leave leads to the presser's own game."""
        series = await self._load(request, pressed.series_id)
        if pressed.key == "rematch":
            await check_channel(request, self.servers)
            rematch_id = await self.service.rematch(series.id, request.presser, request.channel_id)
            series = await self._load(request, rematch_id)
        is_invited = series.find(request.person_id) in series.invited
        if pressed.key == "leave":
            await (self._decline if is_invited else self._ask_to_resign)(request, series)
            return
        if pressed.key != "mine" or is_invited:
            series = await self.service.join(series, request.presser)
        await self._show_own(request, series)

    async def take_late_press(self, request: Request, match_id: int, *, joins: bool) -> bool:
        series = await self.service.from_lobby(match_id, request.interaction.guild_id, request.person_id)
        if series is None:
            return False
        if joins:
            await self._show_own(request, await self.service.join(series, request.presser))
        else:
            await request.reply((await request.words())("side-has-started"))
        return True

    async def _decline(self, request: Request, series: rules.SideBySide) -> None:
        await self.service.decline(series.id, request.person_id)
        await request.say("side-declined")

    async def _ask_to_resign(self, request: Request, series: rules.SideBySide) -> None:
        match = (await self.service.match_of(series, request.person_id)).match
        match.require(*UNDER_WAY)
        words = await request.words(match.game_id)
        await request.reply(question(words, "resign", ids.Resign(match.id, "sure"), game=words("name")))

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition | None:
        """The deadline or the result, and the way to the scoreboard."""
        match = loaded.match
        if not (match.series and (found := await self.service.load(match.series.series_id))):
            return None
        (series, posts), words = found, await request.words()
        return Addition(
            screens.own_line(series, match, words, request.now),
            [
                *refresh(match, screens.Press(series.id, "mine"), words),
                *(offers.after_match(match, words) if series.over else resign(match, words)),
                screens.link(series, posts, words),
            ],
        )

    async def _load(self, request: Request, series_id: int) -> rules.SideBySide:
        found = await self.service.load(series_id)
        if found is None or request.interaction.guild_id not in (None, found[0].guild_id):
            raise Refusal("unknown-match")
        return found[0]

    async def _show_own(self, request: Request, series: rules.SideBySide) -> None:
        await show_own_game(self.answers, request, await self.service.match_of(series, request.person_id))
