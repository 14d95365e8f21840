"""The options that several slash commands share."""

from discord.app_commands import Choice

from bot.discord_ui.transport.commands import translated
from bot.discord_ui.transport.request import Request
from bot.matches.people import Pace
from bot.matches.time_control import COMMON
from bot.screens import box
from bot.screens.game_names import nearest_titles
from bot.screens.words import Words

PACES = [Choice(name=translated(f"pace-{pace}"), value=pace.value) for pace in Pace]


async def suggest_games(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    language = (await request.words()).language
    return [(Words(language, game_id)("name"), game_id) for game_id in box.search(typed)]


async def suggest_variants(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    """Like `suggest_games`, but a variant's name suggests that variant."""
    language = (await request.words()).language
    return [(title.label(language), title.id) for title in nearest_titles(typed)]


async def suggest_clocks(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    """The common clocks. Any other can be typed."""
    return [(each, each) for each in COMMON if each.startswith(typed.strip())]
