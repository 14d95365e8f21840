"""What Goose and Snakes share: one pawn each on a numbered track, and nothing to do but throw."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.core.rounds import Round, pressed, round_of, unready
from games.core.seats import put
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Weight, ranked

START = 0
"""Where pawns wait off the board."""


class Leg(NamedTuple):
    """One stretch of a pawn's way."""

    by: str
    """What moved it: `throw`, or one of the game's own squares and rules."""
    to: int
    bounced: bool = False
    """It went as far as the goal, and walked the surplus backwards."""


class Trip(Struct, frozen=True):
    dice: tuple[int, ...] = ()
    source: int = START
    legs: tuple[Leg, ...] = ()

    @property
    def target(self) -> int:
        return self.legs[-1].to if self.legs else self.source


class Threw(Event, frozen=True, tag="threw"):
    seat: Seat
    trip: Trip

    @property
    def weight(self) -> Weight:
        return Weight.SCORING if any(leg.by != "throw" for leg in self.trip.legs) else Weight.ROUTINE


class Race(Struct, frozen=True):
    trips: tuple[Trip, ...]
    """Each pawn's latest, which ends where it stands."""
    round: Round

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(trip.target for trip in self.trips)


def lined_up(players: int) -> Race:
    return Race((Trip(),) * players, round_of(range(players)))


def walk(by: str, square: int, steps: int, goal: int) -> Leg:
    """The goal must be hit exactly."""
    surplus = square + steps - goal
    return Leg(by, goal - surplus, bounced=True) if surplus > 0 else Leg(by, square + steps)


def with_press(race: Race, seat: Seat) -> Race:
    return replace(race, round=pressed(race.round, seat))


def with_trip(race: Race, seat: Seat, trip: Trip) -> Race:
    return replace(race, trips=put(race.trips, seat, trip))


def actors(race: Race) -> Sequence[Seat]:
    return unready(race.round)


def legal(state: object, seat: Seat) -> Sequence[Action]:
    return (ROLL,)


def why_not(view: object, action: Action) -> Refusal:
    return Refusal("race-only-roll")


def result(race: Race, goal: int) -> Result | None:
    """The first to the goal ends the race. The score is the square that a pawn stands on."""
    return ranked(race.squares) if goal in race.squares else None
