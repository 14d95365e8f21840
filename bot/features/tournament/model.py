"""A tournament as it is stored, and how its sides stand."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, NamedTuple

from msgspec import Struct, field

from bot.features.tournament.pairing import fide, knockout
from bot.features.tournament.pairing.model import DUEL, Outcome, Places, Table
from bot.features.tournament.pairing.standings import Ranking, TieBreak, in_order, standings
from bot.matches.people import NOBODY, Person
from bot.matches.time import DAY
from bot.series.model import Series
from games.core.game import AnyGame
from games.core.types import Refusal
from games.registry import game_of

FEWEST_PEOPLE, MOST_PEOPLE = 3, 128
MOST_ROUNDS = 15
SIGN_UP_TIME = 7 * DAY
LONGEST_NAME = 60


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"


class Seeding(StrEnum):
    RATING = "rating"
    DRAW = "draw"
    LISTED = "listed"
    """In the order of joining, as far as the organiser has not changed it."""


class Stage(StrEnum):
    SIGNING_UP = "signing-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"


class Fixture(Struct, array_like=True, omit_defaults=True, gc=False):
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
    idle: tuple[int, ...] = ()
    """The sides that made no move in its match."""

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
    long_lists: ClassVar[tuple[str, ...]] = ("guests", "fixtures")

    game_id: str
    system: System
    starts_at: int
    """The running time at which it starts by itself."""
    round_time: int = 0
    days: int | None = None
    """For a round, if the organiser has chosen."""
    rounds: int = 0
    """How many a Swiss is to have."""
    quick: bool = False
    threaded: bool = False
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """Those of the game's that have been chosen."""
    seeding: Seeding = Seeding.LISTED
    follows_fide: bool = False
    """Whether its tie-breaks are FIDE's, as they are in duels unless an earlier release started it."""

    stage: Stage = Stage.SIGNING_UP
    started_at: int = 0
    """In wall time."""
    fixtures: list[Fixture] = field(default_factory=list)
    """Only ever added to, since a match has its fixture's index as its number."""
    rulings: list[Ruling] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    """The entrants whom an organiser has taken out."""
    absent: list[int] = field(default_factory=list)
    """The entrants who are out because they did not come to a match."""
    announcements: int = 0

    def postpone(self, span: int) -> None:
        self.starts_at += span
        for fixture in self.fixtures:
            if fixture.last_moment and not fixture.places:
                fixture.last_moment += span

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
        """In the order of seeding, once it has started. A latecomer without a partner has none yet."""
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
    def earliest_open_round(self) -> int:
        return min((each.round for each in self.under_way.values()), default=self.round)

    @property
    def last_round(self) -> int:
        """Of a Swiss or a round robin. A Swiss of duels has no more rounds than a round robin would."""
        if self.system is not System.SWISS or self.is_over:
            return max((fixture.round for fixture in self.fixtures), default=0)
        count = len(self.sides)
        return min(self.rounds, count - 1 + count % 2) if self.table_sizes == DUEL else self.rounds

    @property
    def takes_entries(self) -> bool:
        is_swiss = self.stage is Stage.PLAYING and self.system is System.SWISS
        return self.stage is Stage.SIGNING_UP or (is_swiss and self.round < self.last_round)

    @property
    def may_return(self) -> set[int]:
        """The entrants who are out, and whom Join would bring back to a match."""
        gone = {index for index, each in enumerate(self.entrants) if each.gone and each.person != NOBODY}
        gone -= set(self.removed)
        if gone and self.stage is Stage.PLAYING and self.system is System.ROUND_ROBIN:
            to_come = self.sides_yet_to_be_paired
            return {index for index in gone if index // self.side_size in to_come}
        return gone if self.takes_entries else set()

    @property
    def sides_yet_to_be_paired(self) -> set[int]:
        """Of a Swiss or a round robin: those for whom another match is still to open."""
        if self.system is System.SWISS:
            return set(self.sides) if self.takes_entries else set()
        return {side for each in self.fixtures if not each.last_moment for side in each.table}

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
    def finished_rounds(self) -> list[list[Outcome]]:
        """The outcomes of each round of a Swiss that has none left open."""
        return [
            [Outcome(fixture.table, fixture.places) for fixture in each.values()]
            for each in self.boards
            if all(fixture.places for fixture in each.values())
        ]

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        if self.system is System.KNOCKOUT:
            return ()
        is_direct = self.follows_fide and self.system is System.ROUND_ROBIN
        return TieBreak.DIRECT_ENCOUNTER if is_direct else TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER

    @property
    def standings(self) -> list[Ranking]:
        """A knockout has places and no points."""
        if self.system is System.KNOCKOUT:
            places, none = knockout.final_places(self.sides_left, self.heats), Fraction()
            return sorted(Ranking(place, side, none, none, none) for side, place in places.items())
        if not self.follows_fide:
            return standings(self.sides, self.outcomes)
        if self.system is System.ROUND_ROBIN:
            return fide.round_robin_standings(self.sides, self.outcomes)
        finished = self.finished_rounds
        return fide.swiss_standings(self.sides, finished, self.outcomes[sum(map(len, finished)) :])

    @property
    def sides_that_played(self) -> set[int]:
        """Those that have made a move, or that the organiser has given a win or a draw."""
        played = {side for each in self.rulings if each.act in (Act.WIN, Act.DRAW) for side in each.sides}
        return played.union(
            side
            for each in self.fixtures
            if each.match_id
            for side, place in zip(each.table, each.places, strict=False)
            if place and side not in each.idle
        )

    def medallists(self, last_place: int, table: Sequence[Ranking] = ()) -> list[Ranking]:
        """Those up to a place among the sides that played, once it has finished. `table` is its standings."""
        if self.stage is not Stage.FINISHED:
            return []
        played = self.sides_that_played
        rows = [row for row in table or self.standings if row.entrant in played]
        if self.system is System.KNOCKOUT:
            # Whoever was knocked out moves up for nobody.
            rows = [row for row in rows if row.place > 1 or row.entrant in self.sides_left]
        else:
            rows = in_order(rows, lambda row: -row.place)
        return [row for row in rows if row.place <= last_place]

    def people_of(self, sides: Iterable[int]) -> dict[int, Person]:
        """By entrant, without computers and those who have been erased."""
        people = {index: self.entrants[index].person for side in sides for index in self.members(side)}
        return {index: person for index, person in people.items() if person and person.id != NOBODY.id}

    @property
    def winners(self) -> list[Person]:
        return list(self.people_of(row.entrant for row in self.medallists(1)).values())

    def bring_back(self, entrant: int) -> None:
        self.entrants[entrant].gone = False
        self.absent = [each for each in self.absent if each != entrant]

    def require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Refusal("tournament-over" if self.is_over else f"tournament-{self.stage}")
