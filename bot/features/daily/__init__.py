"""The daily challenge: one game with one luck for a whole server."""

from typing import TYPE_CHECKING

from bot.features.daily import rules, screens
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (rules.FORMAT, Scoreboard(rules.Daily, SeriesScreen(screens.post)))


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.daily.commands import DailyChallenge
    from bot.features.daily.entries import DailyEntries
    from bot.features.daily.service import DailyService

    parts = core.parts
    service = DailyService(
        parts.series_store,
        parts.series,
        DailyEntries(parts.database),
        parts.store,
        parts.matches,
        parts.feature_data,
        parts.thinker,
        parts.clock,
    )
    commands = DailyChallenge(core.answers, service, parts.series, parts.servers)
    return Feature(
        handlers=[commands],
        admin_page=screens.Configure(),
        addition=commands.addition,
        follow=service.follow,
        before_erasure=service.before_erasure,
        when_due={rules.Daily.format: service.when_due},
    )
