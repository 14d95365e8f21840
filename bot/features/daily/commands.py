"""`/daily`, its post's button and its page of `/admin`."""

from dataclasses import dataclass

from discord import app_commands
from msgspec.structs import replace

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import require_manager
from bot.discord_ui.feature import Addition
from bot.discord_ui.options import suggest_games
from bot.discord_ui.series_answers import show_own_game
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.features.daily import screens
from bot.features.daily.rules import Daily
from bot.features.daily.service import DailyService
from bot.matches.loaded import LoadedMatch
from bot.screens import reading
from bot.screens.box import title_meant
from bot.screens.equal_luck import refresh
from bot.services.series import SeriesService
from bot.services.servers import ServerService
from games.core.types import Refusal
from games.registry import game_ids, game_of


async def _suggest_games(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    return [(name, id) for name, id in await suggest_games(feature, request, typed) if game_of(id).comparison]


@dataclass
class DailyChallenge:
    answers: MatchAnswers
    service: DailyService
    series: SeriesService
    servers: ServerService

    @command("daily", {"game": _suggest_games}, game="command-daily-game")
    @app_commands.guild_only()
    async def daily(self, request: Request, game: Text | None = None) -> None:
        words = await request.words()
        title = title_meant(game, words) if game else None
        game_id = title.game_id if title else None
        if game_id and not game_of(game_id).comparison:
            names = [(await request.words(each))("name") for each in game_ids() if game_of(each).comparison]
            raise Refusal("daily-game", choices=", ".join(names))
        if title and title.options:
            plain = (await request.words(game_id))("name")
            raise Refusal("daily-variant", variant=title.label(words.language), game=plain)
        today = await self.service.today(request.guild_id, await self._language(request), game_id)
        # Yesterday's comes first, so that a streak is counted in the order of its days.
        left_over = await self.service.left_over(today, request.person_id)
        await show_own_game(
            self.answers, request, left_over or await self.service.match_of(today, await request.person())
        )

    @on(screens.Play)
    async def play(self, request: Request, pressed: screens.Play) -> None:
        await self.daily(request, pressed.game_id)

    @on(screens.More)
    async def more(self, request: Request, pressed: screens.More) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        earlier = await self.service.last_checkable(match.guild_id, request.person_id)
        await request.reply(screens.more(match, earlier, await request.words()))

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition | None:
        """The deadline, or the person's result, rank and streak."""
        match, words = loaded.match, await request.words()
        if not (match.series and (found := await self.series.find(match.series.series_id, Daily))):
            return None
        daily, _ = found
        standing = await self.service.standing(daily, match)
        return Addition(
            screens.own_lines(daily, match, standing, words, request.now),
            [
                *refresh(match, screens.Play(daily.game_id), words),
                screens.More(match.id).button(words("more")),
            ],
        )

    @on(screens.Configure)
    async def configure(self, request: Request, pressed: screens.Configure) -> None:
        require_manager(request)
        settings, values = await self.service.settings(request.guild_id), request.values
        own_zone = (await request.person()).preferences.timezone
        match pressed.name:
            case "channel":
                # The menu allows several, so a new choice may come beside the old one.
                chosen = sorted(map(int, values), key=lambda each: each == settings.channel_id)
                settings = replace(settings, channel_id=next(iter(chosen), 0))
            case "zone":
                settings = replace(settings, zone=reading.time_zone(values[0]))
            case "own-zone":
                settings = replace(settings, zone=own_zone)
        if pressed.name:
            await self.service.configure(request.guild_id, await self._language(request), settings)
        await request.show(
            screens.settings(settings.zone, settings.channel_id, own_zone, await request.words())
        )

    async def _language(self, request: Request) -> str:
        return request.public_language(await self.servers.settings(request.guild_id))
