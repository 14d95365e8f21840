"""A tournament as it is stored, and how its sides stand."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, NamedTuple

from msgspec import Struct, field

from bot.features.tournament.pairing import knockout
from bot.features.tournament.pairing.model import DUEL, Outcome, Places, Table
from bot.features.tournament.pairing.standings import Ranking, standings
from bot.matches.people import NOBODY, Pace, Person
from bot.matches.time import DAY, HOUR
from bot.series.model import Series
from games.core.game import AnyGame
from games.core.types import Refusal
from games.registry import game_of

FEWEST_PEOPLE, MOST_PEOPLE = 3, 128
MOST_ROUNDS = 15
SIGN_UP_TIME = 7 * DAY
ROUND_TIME = {
    Pace.LIVE: 3 * HOUR,
    Pace.DAILY: 14 * DAY,
    Pace.THREE_DAYS: 30 * DAY,
    Pace.RELAXED: 60 * DAY,
    Pace.NONE: 30 * DAY,
}


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    SIGNING_UP = "signing-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"


class Fixture(Struct, array_like=True, omit_defaults=True):
    """One table of one round. Stored as an array, since there may be thousands, so add fields at the end."""

    round: int
    board: int
    """A replay has the round and the board of the drawn match."""
    table: Table
    """The sides, in seat order."""
    places: Places = ()
    """Empty until it is decided."""
    last_moment: int = 0
    """In running time. It is 0 while a round robin keeps the fixture for later."""
    match_id: int = 0
    through: int = 1
    """How many go on, in a knockout."""
    forfeits: tuple[int, ...] = ()
    """The entrants who take no part in it, or no more."""
    refused: bool = False
    """Whether its match has had to wait, for a limit on open matches."""
    opens_at: int = 0
    """Until when its match waits to open; 0 if it need not."""
    ruled: bool = False
    """Whether an organiser has had a hand in its result."""

    @property
    def is_under_way(self) -> bool:
        return bool(self.last_moment) and not self.places

    @property
    def heat(self) -> knockout.Heat:
        """Until it is decided, all of its sides are still in."""
        if self.places:
            return knockout.Heat(self.table, self.through, self.places)
        return knockout.Heat(self.table, len(self.table), (1,) * len(self.table))


class Act(StrEnum):
    WIN = "win"
    DRAW = "draw"
    FORFEIT = "forfeit"
    REMOVAL = "removal"


class Ruling(NamedTuple):
    """Something that an organiser did."""

    act: Act
    sides: Table
    round: int = 0


class Tournament(Series, kw_only=True, omit_defaults=True):
    """The host is its organiser. A side is an entrant, or in a game of teams two who joined in a row."""

    format: ClassVar[str] = "tournament"

    game_id: str
    system: System
    starts_at: int
    """The running time at which it starts by itself."""
    round_time: int
    rounds: int = 0
    """How many a Swiss is to have."""
    quick: bool = False
    threaded: bool = False

    stage: Stage = Stage.SIGNING_UP
    fixtures: list[Fixture] = field(default_factory=list)
    """Only ever added to, since a match has its fixture's index as its number."""
    rulings: list[Ruling] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    """The entrants whom an organiser has taken out."""
    announcements: int = 0

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.SIGNING_UP, Stage.PLAYING)

    @property
    def game(self) -> AnyGame:
        return game_of(self.game_id)

    @property
    def side_size(self) -> int:
        return 2 if self.game.teams else 1

    @property
    def table_sizes(self) -> range:
        """In sides."""
        return DUEL if self.side_size > 1 else self.game.players

    @property
    def sides(self) -> range:
        """In the order of seeding, which is that of joining. A latecomer without a partner has none yet."""
        return range(len(self.entrants) // self.side_size)

    def members(self, side: int) -> range:
        size = self.side_size
        return range(side * size, min((side + 1) * size, len(self.entrants)))

    @property
    def sides_left(self) -> list[int]:
        """Those that have not withdrawn."""
        size, sides = self.side_size, self.sides
        return sorted({index // size for index in self.people if index // size in sides})

    def sides_in(self, fixture: Fixture) -> list[int]:
        """Those that have not forfeited it."""
        return [
            side
            for side in fixture.table
            if any(self.entrants[each].person and each not in fixture.forfeits for each in self.members(side))
        ]

    @property
    def under_way(self) -> dict[int, Fixture]:
        return {number: fixture for number, fixture in enumerate(self.fixtures) if fixture.is_under_way}

    @property
    def round(self) -> int:
        """The latest that has begun."""
        return max((fixture.round for fixture in self.fixtures if fixture.last_moment), default=0)

    @property
    def last_round(self) -> int:
        """Of a Swiss or a round robin. A Swiss of duels has no more rounds than a round robin would."""
        if self.system is not System.SWISS or self.is_over:
            return max((fixture.round for fixture in self.fixtures), default=0)
        count = len(self.sides)
        return min(self.rounds, count - 1 + count % 2) if self.table_sizes == DUEL else self.rounds

    @property
    def takes_entries(self) -> bool:
        is_early = self.stage is Stage.PLAYING and self.system is System.SWISS and self.round < self.rounds
        return self.stage is Stage.SIGNING_UP or is_early

    @property
    def may_return(self) -> set[int]:
        """The entrants who are out, and whom Join would bring back."""
        is_open = self.stage is Stage.PLAYING and self.system is not System.KNOCKOUT
        gone = {
            index for index, joined in enumerate(self.entrants) if joined.gone and joined.person != NOBODY
        }
        return gone - set(self.removed) if is_open else set()

    @property
    def boards(self) -> list[dict[int, Fixture]]:
        """Each round's fixtures by their number. A replay stands in place of the drawn match."""
        rounds: dict[int, dict[int, int]] = {}
        for number, fixture in enumerate(self.fixtures):
            rounds.setdefault(fixture.round, {})[fixture.board] = number
        return [{number: self.fixtures[number] for number in each.values()} for each in rounds.values()]

    @property
    def heats(self) -> list[list[knockout.Heat]]:
        return [[fixture.heat for fixture in each.values()] for each in self.boards]

    @property
    def outcomes(self) -> list[Outcome]:
        return [Outcome(fixture.table, fixture.places) for fixture in self.fixtures if fixture.places]

    @property
    def standings(self) -> list[Ranking]:
        """A knockout has places and no points."""
        if self.system is not System.KNOCKOUT:
            return standings(self.sides, self.outcomes)
        places, none = knockout.final_places(self.sides_left, self.heats), Fraction()
        return sorted(Ranking(place, side, none, none, none) for side, place in places.items())

    def medallists(self, last_place: int) -> list[Ranking]:
        """Those up to a place, once it has been played to its end. It takes a result to be among them."""
        if self.stage is not Stage.FINISHED:
            return []
        placed = {side for each in self.outcomes for side, place in zip(*each, strict=True) if place}
        if self.system is System.KNOCKOUT:
            placed &= set(self.sides_left) | {row.entrant for row in self.standings if row.place > 1}
        return [row for row in self.standings if row.place <= last_place and row.entrant in placed]

    def people_of(self, sides: Iterable[int]) -> dict[int, Person]:
        """By entrant, without computers and those who have been erased."""
        people = {index: self.entrants[index].person for side in sides for index in self.members(side)}
        return {index: person for index, person in people.items() if person and person.id != NOBODY.id}

    @property
    def winners(self) -> list[Person]:
        return list(self.people_of(row.entrant for row in self.medallists(1)).values())

    def require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Refusal("tournament-over" if self.is_over else f"tournament-{self.stage}")
