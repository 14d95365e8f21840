"""What every series has, whatever its format. An added field needs a default, so that stored ones load."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from bot.matches.model import Match, Player, SeriesSlot, new_match
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.stored_names import StoredAs
from bot.matches.time import Instant
from bot.matches.time_control import TimeControl


class Entrant(Struct, omit_defaults=True):
    """A person, or without one a computer. Once a series has started, an entrant keeps their index."""

    person: Person | None = None
    gone: bool = False
    joined_after: int = 0
    """How many of the series' matches had been chosen when they last pressed Join."""


class Series(Struct, kw_only=True, omit_defaults=True):
    """Each format adds its own fields in a subclass."""

    format: ClassVar[str]
    long_lists: ClassVar[tuple[str, ...]] = ()
    """The fields that may hold hundreds of items, and so are stored in pages. None may be taken off this."""

    id: int = 0
    guild_id: int
    channel_id: int
    """Where its matches open and its scoreboard comes down."""
    language: str
    host_id: int
    guests: list[Entrant] = []
    entrants = StoredAs[list[Entrant]]("guests")
    pace: Pace
    time_control: TimeControl | None = None
    """The clock of its duels. Its `pace` is then that clock's."""
    since: int = 0
    """The running time from which its deadline counts."""
    lost: bool = False
    """Whether the scoreboard has lost its channel."""
    version: int = 1
    edition: int = 1
    revision = StoredAs[int]("edition")
    """Goes up with every change that shows."""

    @property
    def unique_key(self) -> str | None:
        """Storing a second series with this key in the server raises `IntegrityError`."""
        return None

    @property
    def present(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.gone]

    @property
    def people(self) -> dict[int, Person]:
        """Those who are still here, by entrant."""
        return {index: person for index in self.present if (person := self.entrants[index].person)}

    def find(self, person_id: int) -> int | None:
        """A person's index, also if they have gone."""
        people = enumerate(entrant.person for entrant in self.entrants)
        return next(
            (index for index, each in people if each and each.id == person_id and not each.companion), None
        )

    def has(self, person_id: int) -> bool:
        return self.find(person_id) in self.people

    def new_match(self, game_id: str, players: list[Player], slot: SeriesSlot) -> Match:
        """A match for one of its tables, not yet started."""
        match = new_match(game_id, players, guild_id=self.guild_id, language=self.language, pace=self.pace)
        match.series = slot
        match.set_time_control(self.time_control)
        return match

    def mark_scoreboard_stale(self) -> None:
        self.revision += 1

    def postpone(self, span: int) -> None:
        """Put off its deadlines by a span in which nobody could play."""
        self.since += span

    def move_to(self, channel_id: int, now: Instant) -> None:
        """Go on in a channel. If the last was lost, the deadline starts again, as nobody could press."""
        if self.lost:
            self.since = now.running
        self.channel_id, self.lost = channel_id, False


S = TypeVar("S", bound=Series)


class Reminder(NamedTuple):
    """Both in running time."""

    at: int
    deadline: int


class Trophy(NamedTuple):
    """Who has won a series, for a server's roll of honour."""

    winners: list[Person]
    game_id: str
    """Or the scope of its variant."""
    system: str
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class MatchRules(Generic[S]):
    """How a series opens matches and takes in their results."""

    to_open: Callable[[S], Sequence[int]]
    """The numbers of the matches that should open now."""
    new_match: Callable[[S, int, bytes, Instant], Match]
    """The started match of that number, given a fresh seed, or a `Refusal`."""
    opened: Callable[[S, Match], None]
    """Notes a new match, which has its id now. Doing so again changes nothing."""
    not_opened: Callable[[S, int, Instant], None]
    """Goes on without a match that was refused."""
    score: Callable[[S, Match, int, Instant], None]
    """Takes in a match that is over, given its channel, or refuses one that it has taken in before."""


@dataclass(frozen=True, kw_only=True)
class Format(Generic[S]):
    """How one kind of series goes, as functions without I/O. Those that return nothing change the series."""

    series_type: type[S]
    is_over: Callable[[S], bool]
    matches: MatchRules[S] | None = None
    """Without these it is only a document with a clock and a message."""
    deadline: Callable[[S], int | None]
    """The running time at which `run_out` has something to do."""
    run_out: Callable[[S, Instant], None] = lambda series, now: None
    news: Callable[[S], int]
    """A number for what the scoreboard has to announce, or 0. With each new one it is posted anew."""
    opening_news: int = 0
    """News that it has from the start, for which the first scoreboard is not posted again."""
    to_call: Callable[[S], Sequence[int]] = lambda series: ()
    """The entrants whom that news rings."""
    first_call: Callable[[S, int], int | None] = lambda series, entrant: 0
    """The running time from which it rings one of them, or `None` if they need only the reminder."""
    reminder: Callable[[S], Reminder | None] = lambda series: None
    """When they are rung a second time."""
    erase: Callable[[S, int, Instant], None]
    """Takes a person out for good."""
    export: Callable[[S, int], Mapping[str, Any]]
    """What is stored of one entrant, beside their name."""
    trophy: Callable[[S], Trophy] | None = None
    """It has no winners until the series is over, and a later change may give it others."""
    is_kept: bool = True
    """Whether it stays in the database once it is over and that has been shown."""


AnyFormat: TypeAlias = Format[Any]
Pages: TypeAlias = Mapping[tuple[str, int], bytes]
"""Of the long lists of a series, as they are stored: by the field's name and their number."""


@dataclass
class LoadedSeries:
    series: Series
    posts: Outbox
    stored_roster: dict[int, bool] = field(default_factory=dict)
    stored_pages: Pages = field(default_factory=dict)

    @property
    def document(self) -> Series:
        return self.series
