"""Side by side: everyone plays the same dice or deals in private, and the results are compared."""

from typing import TYPE_CHECKING

from bot.features.side_by_side import rules, screens
from bot.matches.lobby_state import Form
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (
    rules.FORMAT,
    Scoreboard(
        rules.SideBySide, SeriesScreen(screens.scoreboard, screens.alert, screens.reminder, screens.way_in)
    ),
    Form.SIDE_BY_SIDE,
)


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.side_by_side.commands import SideBySide
    from bot.features.side_by_side.service import SideBySideService

    parts = core.parts
    service = SideBySideService(
        parts.series_store,
        parts.series,
        parts.store,
        parts.matches,
        parts.results,
        parts.invitations,
        parts.clock,
    )
    commands = SideBySide(core.answers, core.scoreboards, service, parts.servers)
    return Feature(
        handlers=[commands],
        forms={Form.SIDE_BY_SIDE: commands},
        addition=commands.addition,
        follow=service.follow,
        when_due={rules.SideBySide.format: service.compare_if_due},
    )
