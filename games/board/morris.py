"""Nine Men's Morris: place, slide and at last fly, taking a man for every mill."""

import dataclasses

from msgspec import Struct
from msgspec.structs import replace

from games.board import duel
from games.board.duel import REPETITIONS, Ended, Movement
from games.board.morris_moves import (
    FLYING_MEN,
    POINTS,
    Move,
    Position,
    action_of,
    after,
    bit_of,
    moves,
    named,
    parts_of,
    point_of,
)
from games.board.morris_moves import MOVEMENT as MOVEMENT
from games.core.chance import Chance
from games.core.game import Game
from games.core.options import Option, Options
from games.core.types import Action, Event, Refusal, Seat, Step, Weight

DIAGONALS = Option("diagonals", ("off", "on"), default="off")
QUIET_PLIES = 100


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    target: str
    origin: str = ""
    taken: str = ""

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: 1} if self.taken else {}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.taken else Weight.ROUTINE


class State(Struct, frozen=True, omit_defaults=True):
    position: Position
    earlier: tuple[int, ...] = ()
    """The keys of the positions since a man was last placed or taken. No older one can come again."""
    quiet: int = 0
    """Plies since the last mill."""
    last: Moved | None = None
    ended: Ended | None = None

    @property
    def turn(self) -> Seat:
        return self.position.turn


def key_of(position: Position) -> int:
    """A number that no other position of the same match has."""
    return ((position.unplaced << 1 | position.turn) << len(POINTS) | position.own) << len(
        POINTS
    ) | position.enemy


def movement_for(options: Options) -> Movement[Position, Move]:
    diagonals = options[DIAGONALS.name] == "on"
    return dataclasses.replace(MOVEMENT, setup=lambda fen: replace(MOVEMENT.setup(fen), diagonals=diagonals))


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(State(movement_for(options).setup("")))


def _ending(state: State) -> Ended | None:
    if not moves(state.position):
        beaten = state.position.left(state.turn) < FLYING_MEN
        return Ended("two-men" if beaten else "blocked", winner=1 - state.turn)
    if state.earlier.count(key_of(state.position)) + 1 >= REPETITIONS:
        return Ended("repetition")
    return Ended("no-progress") if state.quiet >= QUIET_PLIES else None


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    origin, target, taken = parts_of(action)
    moved = Moved(seat, target, origin, taken)
    state = State(
        after(state.position, named(state.position)[action]),
        earlier=(*state.earlier, key_of(state.position)) if origin and not taken else (),
        quiet=0 if taken else state.quiet + 1,
        last=moved,
    )
    return duel.step(replace(state, ended=_ending(state)), moved)


def why_not(state: State, action: Action) -> Refusal | None:
    position = state.position
    origin, target, taken = parts_of(action)
    if not target or not {origin, target, taken} <= {"", *POINTS}:
        return Refusal("off-board")
    if bool(origin) == bool(position.unplaced):
        return Refusal("place-first" if origin else "all-placed")
    if origin and not bit_of(origin) & position.own:
        return Refusal("not-your-piece", square=origin)
    if bit_of(target) & (position.own | position.enemy):
        return Refusal("occupied", square=target)
    alike = [move for move in moves(position, bit_of(target)) if point_of(move.origin) == origin]
    return (
        _why_not_take(position, alike, taken) if alike else Refusal("too-far", origin=origin, target=target)
    )


def _why_not_take(position: Position, alike: list[Move], taken: str) -> Refusal:
    if not alike[0].taken:
        return Refusal("no-mill")
    if not taken:
        journey = point_of(alike[0].origin), point_of(alike[0].target)
        return Refusal("name-a-man", moves=", ".join(action_of(*journey, point_of(m.taken)) for m in alike))
    return Refusal("in-a-mill" if bit_of(taken) & position.enemy else "no-enemy", square=taken)


GAME: Game[State, State] = Game(
    id="morris",
    players=range(2, 3),
    age=6,
    state_type=State,
    event_type=Moved | Ended,
    options=(DIAGONALS,),
    has_quick=False,
    duel=True,
    start=start,
    actors=duel.actors,
    legal=lambda state, seat: list(named(state.position)),
    apply=apply,
    view=lambda state, seat: state,
    result=duel.result,
    turns=lambda players, options: 55,
    why_not=why_not,
    forced=lambda state: len(moves(state.position)) == 1,
    premoves=lambda state, seat: MOVEMENT.premoves(state.position) if duel.is_waiting(state, seat) else (),
)
