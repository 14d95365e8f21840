"""No Five, No Two: throw and add up, putting every 5 and 2 aside, until no die is left."""

from typing import TypeAlias

from msgspec import Struct

from games.core.chance import Chance
from games.core.dice import Dice, fresh
from games.core.game import Game
from games.core.options import Options
from games.core.rounds import Round, after_throw, pressed, round_of, thrower, unready
from games.core.seats import put
from games.core.sheet import Sheet, blank_sheet, rounds_of
from games.core.types import ROLL, Action, Event, Seat, Step, ranked

DICE = 4
PUT_ASIDE = (2, 5)

Throws: TypeAlias = tuple[Dice, ...]


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    sheet: Sheet
    round: Round
    latest: tuple[Throws, ...]
    """Each seat's latest turn."""


class ThrewOut(Event, frozen=True, tag="threw-out"):
    seat: Seat
    throws: Throws

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: points(self.throws)}


def counting(dice: Dice) -> Dice:
    return tuple(face for face in dice if face not in PUT_ASIDE)


def points(throws: Throws) -> int:
    return sum(sum(counting(dice)) for dice in throws)


def whole_turn(chance: Chance) -> Throws:
    throws = [fresh(chance, DICE)]
    while left := len(counting(throws[-1])):
        throws.append(fresh(chance, left))
    return tuple(throws)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(State(blank_sheet(players, options), round_of(range(players)), ((),) * players))


def apply(state: State, presser: Seat, action: Action, chance: Chance) -> Step[State]:
    sheet, round, latest = state.sheet, pressed(state.round, presser), state.latest
    events = []
    while (seat := thrower(round)) is not None:
        throws = whole_turn(chance)
        sheet, round, latest = (
            sheet.written(seat, points(throws)),
            after_throw(round),
            put(latest, seat, throws),
        )
        events.append(ThrewOut(seat, throws))
    if not round.due and not sheet.full:
        round = round_of(range(len(latest)))
    return Step(State(sheet, round, latest), events)


GAME = Game(
    id="nofive",
    players=range(2, 7),
    age=6,
    state_type=State,
    event_type=ThrewOut,
    pure_luck=True,
    start=start,
    actors=lambda state: unready(state.round),
    legal=lambda state, seat: (ROLL,),
    apply=apply,
    view=lambda state, seat: state,
    result=lambda state: state.sheet.result(),
    standings=lambda state: ranked(state.sheet.totals),
    turns=lambda players, options: rounds_of(options),
)
