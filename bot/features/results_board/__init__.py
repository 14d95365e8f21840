"""The one message of a server's results channel, with its leaders and champions."""

from typing import TYPE_CHECKING

from bot.features.results_board import rules, screens
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (rules.FORMAT, Scoreboard(rules.ResultsBoard, SeriesScreen(screens.scoreboard)))


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.results_board.commands import ResultsChannel
    from bot.features.results_board.service import ResultsBoardService

    parts = core.parts
    service = ResultsBoardService(
        parts.series_store, parts.series, parts.stats, parts.feature_data, parts.clock
    )
    return Feature(
        handlers=[ResultsChannel(service, parts.servers)],
        admin_page=screens.ResultsPage(),
        after_result=service.note_result,
        when_due={rules.ResultsBoard.format: service.look},
    )
