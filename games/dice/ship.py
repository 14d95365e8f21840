"""Ship, Captain and Crew: a 6, a 5 and a 4 in that order, and the other two dice are miles."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.dice import (
    STOP,
    THROWS,
    Dice,
    Threw,
    Turn,
    joined,
    keeps,
    kept_by,
    throw_rest,
    why_not_throw,
    without,
)
from games.core.game import Game
from games.core.options import Options
from games.core.sheet import Sheet, blank_sheet, rounds_of
from games.core.types import ROLL, Action, Event, Refusal, Seat, Step, ranked

DICE = 5
COMPANY = (6, 5, 4)
"""The ship, the captain and the crew."""
MOST_MILES = 12


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    sheet: Sheet
    turn: Turn = Turn()
    last: Dice = ()
    """What the turn before ended with."""


class Sailed(Event, frozen=True, tag="sailed"):
    seat: Seat
    miles: int

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.miles}


class Stranded(Event, frozen=True, tag="stranded"):
    seat: Seat
    missing: int
    """The first of `COMPANY` that never came."""

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


def aboard(dice: Dice) -> Dice:
    """As much of ship, captain and crew as the dice give in order, the ship first."""
    return tuple(takewhile(dice.__contains__, COMPANY))


def sails(dice: Dice) -> bool:
    return aboard(dice) == COMPANY


def spare(dice: Dice) -> Dice:
    return without(dice, aboard(dice))


def miles(dice: Dice) -> int:
    return sum(spare(dice)) if sails(dice) else 0


def legal(state: State, seat: Seat) -> Sequence[Action]:
    """A keep names only mile dice, since the others keep themselves."""
    dice = state.turn.dice
    return (STOP, *keeps(spare(dice))) if sails(dice) else (ROLL,)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    turn = state.turn
    events: list[Event] = []
    if action != STOP:
        kept = joined(aboard(turn.dice), kept_by(action))
        turn = throw_rest(turn, kept, DICE, keyed(chance, state.sheet.finished_rounds, seat))
        events.append(Threw(seat, turn.thrown, turn.kept))
        if turn.throws < THROWS and miles(turn.dice) < MOST_MILES:
            return Step(State(state.sheet, turn), events)
    dice = turn.dice
    events.append(Sailed(seat, miles(dice)) if sails(dice) else Stranded(seat, COMPANY[len(aboard(dice))]))
    return Step(State(state.sheet.written(seat, miles(dice)), last=dice), events)


def why_not(state: State, action: Action) -> Refusal | None:
    turn = state.turn
    if turn.throws and not sails(turn.dice):
        return Refusal("company-first")
    return why_not_throw(Turn(thrown=spare(turn.dice), throws=turn.throws), action)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(State(blank_sheet(players, options)))


GAME = Game(
    id="ship",
    players=range(2, 7),
    age=7,
    state_type=State,
    event_type=Threw | Sailed | Stranded,
    comparison=Comparison[State](
        players=1,
        by="high",
        round=lambda state: len(state.sheet.rows[ENTRANT]),
        score=lambda state: state.sheet.totals[ENTRANT],
    ),
    start=start,
    actors=lambda state: () if state.sheet.full else (state.sheet.next_seat,),
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=lambda state: state.sheet.result(),
    standings=lambda state: ranked(state.sheet.totals),
    turns=lambda players, options: players * rounds_of(options),
    why_not=why_not,
)
