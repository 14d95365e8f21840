"""The one message of a server's results channel: a series without matches, which shows copies of others'."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct, field

from bot.matches.people import Person
from bot.matches.ratings import Standing
from bot.matches.seasons import Season
from bot.matches.stats import Leader
from bot.matches.time import DAY, SECOND, Instant
from bot.series.model import Entrant, Format, Series

KEY = "results"
KEPT_HONOURS = 8
MOST_WINNERS = 6
SETTLING = 10 * SECOND
"""A result reaches its tournament just after the ratings, so the board looks a second time."""


class Honour(Struct, omit_defaults=True):
    """The champions of a season, or the winners of a tournament in a game."""

    winners: list[Person]
    season: Season | None = None
    game_id: str = ""
    system: str = ""
    at: int = 0
    """In wall time."""
    name: str = ""
    series_id: int = 0
    version: int = 0
    """That of the series when its winners were last read. There may be none, until a correction."""


class ResultsBoard(Series, kw_only=True, omit_defaults=True):
    """Its entrants are those whom it names, so that they can be erased. `since` is the latest result."""

    format: ClassVar[str] = "results"

    season: Season
    month: list[Leader] = field(default_factory=list)
    all_time: list[Leader] = field(default_factory=list)
    honours: list[Honour] = field(default_factory=list)
    """The newest first."""
    seen: list[int] = field(default_factory=list)
    """The ids of the tournaments that are over and need no more announcing."""
    announcements: int = 0
    look_at: int = 0
    """The running time at which it is next compared with the ratings and the tournaments."""
    closed: bool = False
    is_keyed: bool = False
    """Whether it holds its server's `KEY`. An earlier release stored boards without, and perhaps two."""

    @property
    def unique_key(self) -> str | None:
        return KEY if self.is_keyed and not self.closed else None

    def show(self, month: Sequence[Leader], all_time: Sequence[Leader]) -> None:
        shown = [_trimmed(each) for each in month], [_trimmed(each) for each in all_time]
        if shown != (self.month, self.all_time):
            self.month, self.all_time = shown
            self._changed()

    def announce(self, honour: Honour) -> None:
        winners, honour.winners = honour.winners, []
        if winners or honour.series_id:
            self.honours = [honour, *self.honours][:KEPT_HONOURS]
            self.award(honour, winners)

    def award(self, honour: Honour, winners: Sequence[Person]) -> None:
        """Give one of its honours to these people, and post the board anew if any of them is new to it."""
        before = {each.id for each in honour.winners}
        honour.winners = [Person(each.id, each.name) for each in winners[:MOST_WINNERS]]
        self.announcements += any(each.id not in before for each in honour.winners)
        self._changed()

    def turn_season(self, final: Sequence[Leader], season: Season) -> None:
        """Announce the champions of the season that has ended with these leaders, and begin another."""
        best = [each for each in final if each.rank == 1 and each.standing.fair_wins]
        self.announce(Honour([_person(each) for each in best], self.season))
        self.season = season
        self._changed()

    def bring_to(self, channel_id: int, now: Instant) -> None:
        self.move_to(channel_id, now)
        self.announcements += 1

    def erase(self, person_id: int, now: Instant) -> None:
        for leaders in (self.month, self.all_time):
            leaders[:] = [each for each in leaders if each.person_id != person_id]
        for honour in self.honours:
            honour.winners = [each for each in honour.winners if each.id != person_id]
        self.honours = [each for each in self.honours if each.winners or each.series_id]
        self._changed()

    def _changed(self) -> None:
        winners = [person for honour in self.honours for person in honour.winners]
        named = {each.id: each for each in (*winners, *map(_person, self.month + self.all_time))}
        # As if gone, since being named is not taking part in anything.
        self.entrants = [Entrant(person, gone=True) for person in named.values()]
        self.mark_scoreboard_stale()


def _person(leader: Leader) -> Person:
    return Person(leader.person_id, leader.standing.name)


def _trimmed(leader: Leader) -> Leader:
    """With only what the board shows, so that a match against a computer does not have it edited."""
    own = leader.standing
    shown = Standing(own.name, fair_matches=own.fair_matches, fair_wins=own.fair_wins, skill=own.skill)
    return leader._replace(standing=shown)


def _plan_next_look(board: ResultsBoard, now: Instant) -> None:
    """Within a day, since a ruling can end a tournament, and an outage moves the end of the month."""
    times = (board.since + SETTLING, board.season.ends_at - now.downtime, now.running + DAY)
    board.look_at = min(time for time in times if time > now.running)


def _export(board: ResultsBoard, entrant: int) -> dict[str, Any]:
    person = board.entrants[entrant].person
    assert person is not None
    won = [each for each in board.honours if person.id in [winner.id for winner in each.winners]]
    return {"honours": [{"season": each.season, "tournament": each.game_id or None} for each in won]}


FORMAT = Format(
    series_type=ResultsBoard,
    is_over=lambda board: board.closed,
    deadline=lambda board: None if board.closed else board.look_at,
    run_out=_plan_next_look,
    news=lambda board: board.announcements,
    erase=ResultsBoard.erase,
    export=_export,
    is_kept=False,
)
