"""Ladders: a standing order of a server's players in a duel, which runs with no organiser."""

from typing import TYPE_CHECKING

from bot.features.ladder import matches, screens
from bot.features.ladder.model import Ladder
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (matches.FORMAT, Scoreboard(Ladder, SeriesScreen(screens.scoreboard)))


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.ladder.commands import Ladders
    from bot.features.ladder.service import LadderService

    parts = core.parts
    service = LadderService(parts.database, parts.series_store, parts.series, parts.matches)
    return Feature(
        handlers=[Ladders(core.scoreboards, service, parts.servers)],
        when_due={Ladder.format: service.count_idle_days},
    )
