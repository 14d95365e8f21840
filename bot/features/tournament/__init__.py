"""Tournaments: Swiss, round robin and knockout, in any game."""

from typing import TYPE_CHECKING

from bot.features.tournament import rules
from bot.features.tournament.model import Tournament
from bot.features.tournament.screens import board, ids
from bot.screens.series import Scoreboard, SeriesScreen

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (rules.FORMAT, Scoreboard(Tournament, SeriesScreen(board.scoreboard, board.alert)))


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.tournament.commands import Tournaments
    from bot.features.tournament.organising import Organising
    from bot.features.tournament.service import TournamentService
    from bot.features.tournament.setting_up import SettingUp

    parts = core.parts
    service = TournamentService(
        parts.series_store,
        parts.series,
        parts.store,
        parts.matches,
        parts.stats,
        parts.feature_data,
        parts.rulings,
    )
    return Feature(
        handlers=[
            Tournaments(core.scoreboards, core.answers, service, parts.matches, parts.servers, parts.thinker),
            Organising(core.scoreboards, service, parts.servers),
            SettingUp(service, parts.lobbies, parts.matches),
        ],
        when_due={Tournament.format: service.seed_when_due},
        admin_page=ids.OrganisersPage(),
    )
