"""Pig: throw as often as you dare, but a 1 loses the turn's points."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from games.core.chance import Chance, die
from games.core.game import Game
from games.core.seats import add, next_seat
from games.core.types import ROLL, Action, Event, Seat, Step, ranked

TARGET = 50
BANK: Action = "bank"


class State(Struct, frozen=True):
    scores: tuple[int, ...]
    turn: Seat = 0
    at_stake: int = 0
    face: int = 0


class Threw(Event, frozen=True, tag="threw"):
    seat: Seat
    face: int


class Banked(Event, frozen=True, tag="banked"):
    seat: Seat
    points: int

    @property
    def gains(self) -> Mapping[Seat, int]:
        return {self.seat: self.points}


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    passed = replace(state, turn=next_seat(seat, len(state.scores)), at_stake=0)
    if action == BANK:
        scores = add(state.scores, seat, state.at_stake)
        return Step(replace(passed, scores=scores), [Banked(seat, state.at_stake)])
    face = die(chance)
    after = passed if face == 1 else replace(state, at_stake=state.at_stake + face)
    return Step(replace(after, face=face), [Threw(seat, face)])


def is_over(state: State) -> bool:
    return max(state.scores) >= TARGET


GAME: Game[State, State] = Game(
    id="pig",
    players=range(2, 5),
    age=6,
    state_type=State,
    event_type=Threw | Banked,
    has_quick=False,
    start=lambda players, options, chance: Step(State((0,) * players)),
    actors=lambda state: () if is_over(state) else (state.turn,),
    legal=lambda state, seat: (ROLL, BANK) if state.at_stake else (ROLL,),
    apply=apply,
    view=lambda state, seat: state,
    result=lambda state: ranked(state.scores) if is_over(state) else None,
    turns=lambda players, options: 5 * players,
)
