"""What `/leaderboard` and `/stats` show."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.matches.ratings import Scope, Standing
from bot.matches.seasons import Season

PLOTTED = 60


class Leader(NamedTuple):
    rank: int
    person_id: int
    standing: Standing


class MonthsLeaders(NamedTuple):
    season: Season
    leaders: Sequence[Leader]


class Rival(NamedTuple):
    """How often somebody finished ahead of another, level with them, and behind."""

    name: str
    ahead: int
    level: int
    behind: int


class Career(NamedTuple):
    standings: dict[Scope, Standing]
    ratings: Sequence[int]
    """The latest, oldest first."""
    rivals: Sequence[Rival]

    overturned: int = 0
    """How many of their results an organiser has overturned."""
