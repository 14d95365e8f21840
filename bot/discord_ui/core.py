"""What a feature's `setup` is given."""

from typing import NamedTuple

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.series_answers import SeriesAnswers
from bot.parts import Parts

__all__ = ["Core"]


class Core(NamedTuple):
    parts: Parts
    answers: MatchAnswers
    scoreboards: SeriesAnswers
