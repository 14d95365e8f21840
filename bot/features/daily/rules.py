"""The daily challenge: one game with one luck for a whole server. Its entrants are stored apart from it."""

from datetime import date, datetime, time, timedelta
from typing import ClassVar, NamedTuple

from msgspec import Struct

from bot.matches.time import HOUR, SECOND, Instant
from bot.matches.zones import zone_of
from bot.series.equal_luck import EqualLuck, erase
from bot.series.model import Format
from games.core.comparison import ENTRANT, Run
from games.core.playthrough import Playthrough
from games.opponents.base import Level
from games.registry import game_of
from games.simulation import self_play

ROTATION = ("yams", "ohhell", "ship", "blackjack", "eights", "10000", "pokerdice", "whistiti", "421")
"""The games that take about five minutes or less."""
WINNERS_SHOWN = 3
TIME_TO_FINISH = 12 * HOUR
"""How long after midnight a try that has begun can still be finished."""


class Podium(Struct, frozen=True):
    """The best of the day before. They are the `entrants` of the series that shows them."""

    game_id: str
    runs: list[Run]
    places: list[int]
    entrants: int


class Daily(EqualLuck, kw_only=True, omit_defaults=True):
    """Unless it is posted, its `channel_id` is 0."""

    format: ClassVar[str] = "daily"
    owner: ClassVar[str] = "daily"

    day: date
    hard: Run | None = None
    yesterday: Podium | None = None
    moves: int = 0
    """How often a manager has given it another channel."""
    is_closed: bool = False
    """Whether its day has ended. It is `over` once no try is left to be finished."""

    @property
    def last_moment(self) -> int:
        return self.ends_at + TIME_TO_FINISH

    @property
    def due_at(self) -> int | None:
        if self.over:
            return None
        return self.last_moment if self.is_closed else self.ends_at if self.hard else self.since

    @property
    def unique_key(self) -> str:
        return key_of(self.day, self.game_id)


class OwnResult(NamedTuple):
    run: Run
    place: int
    among: int
    streak: int


def key_of(day: date, game_id: str) -> str:
    return f"daily:{day}:{game_id}"


def game_on(day: date) -> str:
    return ROTATION[day.toordinal() % len(ROTATION)]


def day_at(now: Instant, zone: str) -> date:
    return datetime.fromtimestamp(now.wall / SECOND, zone_of(zone)).date()


def end_of(day: date, zone: str, now: Instant) -> int:
    """In running time."""
    midnight = datetime.combine(day + timedelta(days=1), time(), zone_of(zone))
    return round(midnight.timestamp() * SECOND) - now.downtime


def run_of_hard(daily: Daily) -> Run:
    """How `hard` does in the entrant's seat. That can take many seconds."""
    comparison = daily.comparison
    levels = [Level.HARD if seat == ENTRANT else daily.level for seat in range(comparison.players)]
    match = Playthrough(game_of(daily.game_id), comparison.players, daily.options, daily.seed)
    for _ in self_play(match, levels, daily.salt):
        pass
    return comparison.run_of(match.state, match.result)


def close(daily: Daily, now: Instant, *, has_open_tries: bool) -> None:
    """End the day. The seed stays secret for as long as somebody still plays it."""
    daily.is_closed, daily.erased = True, []
    daily.over = not has_open_tries or daily.last_moment <= now.running
    daily.mark_scoreboard_stale()


FORMAT = Format(
    series_type=Daily,
    is_over=lambda daily: daily.over,
    deadline=lambda daily: daily.due_at,
    news=lambda daily: daily.moves if daily.channel_id else 0,
    erase=erase,
    export=lambda daily, entrant: {"day": daily.day, "place_the_day_before": _place(daily, entrant)},
)


def _place(daily: Daily, entrant: int) -> int | None:
    return daily.yesterday.places[entrant] if daily.yesterday else None
