"""Game night: one group, one game after another, and points for each."""

from typing import TYPE_CHECKING

from bot.features.night import rules, screens
from bot.features.night.model import Night
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (
    rules.FORMAT,
    Scoreboard(Night, SeriesScreen(screens.scoreboard, lambda night, words: words("alert-night"))),
)


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.night.commands import GameNight

    parts = core.parts
    night = GameNight(core.scoreboards, parts.series_store, parts.matches, parts.servers, parts.companions)
    return Feature(handlers=[night])
