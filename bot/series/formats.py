"""Every format of a series, by the name under which it is stored."""

from bot.features.daily import rules as daily
from bot.features.night import rules as night_rules
from bot.features.results_board import rules as results_board
from bot.features.side_by_side import rules as side_by_side
from bot.features.tournament import rules as tournament_rules
from bot.series.model import AnyFormat, Series

FORMATS: dict[str, AnyFormat] = {
    each.series_type.format: each
    for each in (
        night_rules.FORMAT,
        results_board.FORMAT,
        side_by_side.FORMAT,
        daily.FORMAT,
        tournament_rules.FORMAT,
    )
}


def format_of(series: Series) -> AnyFormat:
    return FORMATS[series.format]
