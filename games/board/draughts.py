"""International draughts: ten by ten, flying kings, and the biggest capture must be played."""

import re

from msgspec import Struct
from msgspec.structs import replace

from games.board import duel
from games.board.draughts_moves import MOVEMENT as MOVEMENT
from games.board.draughts_moves import Move, after, capturers, crowns, moves, named
from games.board.draughts_position import SQUARES, Position, bit_of, fen_of, setup, squares_of
from games.board.duel import POSITION, REPETITIONS, Ended
from games.core.chance import Chance
from games.core.game import Game
from games.core.options import Option
from games.core.seats import add
from games.core.types import Action, Event, Refusal, Seat, Step

DRAWS = Option("draws", ("box", "fmjd"), default="box")
BOX_QUIET_PLIES = 40
FMJD_QUIET_PLIES = 50
FMJD_ENDGAME_PLIES = {1: 10, 2: 10, 3: 32}
"""How long so many pieces, a king among them, may hunt a lone king."""

_ACTION = re.compile(r"([0-9]{1,2})(?:[-x]([0-9]{1,2}))+")


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    path: tuple[int, ...]
    taken: tuple[int, ...] = ()
    crowned: bool = False


class State(Struct, frozen=True, omit_defaults=True):
    position: Position
    fmjd: bool = False
    earlier: tuple[Position, ...] = ()
    """The positions since the last capture or move of a man. No older one can come again."""
    quiet: int = 0
    """Plies since the last move that counts as progress."""
    endgame: int | None = None
    """Plies left to win against a lone king, under the federation's rules."""
    taken: tuple[int, ...] = (0, 0)
    """How many pieces each seat has taken."""
    last: Moved | None = None
    ended: Ended | None = None

    @property
    def turn(self) -> Seat:
        return self.position.turn

    @property
    def plies_to_draw(self) -> int:
        """How soon the match is drawn if nobody makes progress."""
        left = (FMJD_QUIET_PLIES if self.fmjd else BOX_QUIET_PLIES) - self.quiet
        return left if self.endgame is None else min(left, self.endgame)


def is_reversible(position: Position, move: Move) -> bool:
    return bool(move.origin & position.kings) and not move.taken


def is_progress(position: Position, move: Move, *, fmjd: bool) -> bool:
    return not is_reversible(position, move) if fmjd else bool(move.taken)


def _endgame_plies(position: Position) -> int | None:
    fewer, more = sorted((position.own, position.enemy), key=int.bit_count)
    if fewer.bit_count() == 1 and fewer & position.kings and more & position.kings:
        return FMJD_ENDGAME_PLIES.get(more.bit_count())
    return None


def _ending(state: State) -> Ended | None:
    if not moves(state.position):
        return Ended("blocked" if state.position.own else "wiped-out", winner=1 - state.turn)
    if state.earlier.count(state.position) + 1 >= REPETITIONS:
        return Ended("repetition")
    if state.endgame == 0:
        return Ended("lone-king")
    if state.plies_to_draw == 0:
        return Ended("only-kings" if state.fmjd else "no-progress")
    return None


def _judged(state: State) -> State:
    """Run the endgame's clock, which a capture may shorten but never restarts, and look for an end."""
    if state.fmjd:
        clocks = (None if state.endgame is None else state.endgame - 1, _endgame_plies(state.position))
        state = replace(state, endgame=min((left for left in clocks if left is not None), default=None))
    return replace(state, ended=_ending(state))


def state_from(fen: str, *, fmjd: bool = False) -> State:
    return _judged(State(setup(fen), fmjd))


def position_of(state: State) -> str:
    return fen_of(state.position)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    position = state.position
    move = named(position)[action]
    moved = Moved(seat, move.path, squares_of(move.taken), crowns(position, move))
    state = replace(
        state,
        position=after(position, move),
        earlier=(*state.earlier, position) if is_reversible(position, move) else (),
        quiet=0 if is_progress(position, move, fmjd=state.fmjd) else state.quiet + 1,
        taken=add(state.taken, seat, len(moved.taken)),
        last=moved,
    )
    return duel.step(_judged(state), moved)


def objection(position: Position, action: Action) -> Refusal | None:
    if not (parts := _ACTION.fullmatch(action)):
        return None
    origin, target = int(parts[1]), int(parts[2])
    if origin not in SQUARES or target not in SQUARES:
        return Refusal("off-board")
    if not bit_of(origin) & position.own:
        return Refusal("not-your-piece", square=origin)
    if capturers(position):
        captures = named(position)
        count = next(iter(captures.values())).taken.bit_count()
        return Refusal("must-capture", count=count, moves=", ".join(list(captures)[:8]))
    if bit_of(target) & (position.own | position.enemy):
        return Refusal("occupied", square=target)
    if "x" in action:
        return Refusal("nothing-to-capture")
    return Refusal("king-step" if bit_of(origin) & position.kings else "man-step")


GAME: Game[State, State] = Game(
    id="draughts",
    players=range(2, 3),
    age=6,
    state_type=State,
    event_type=Moved | Ended,
    options=(DRAWS, duel.position_option(state_from, position_of)),
    has_quick=False,
    duel=True,
    start=lambda players, options, chance: Step(
        state_from(options[POSITION], fmjd=options[DRAWS.name] == "fmjd")
    ),
    actors=duel.actors,
    legal=lambda state, seat: list(named(state.position)),
    apply=apply,
    view=lambda state, seat: state,
    result=duel.result,
    turns=lambda players, options: 85,
    why_not=lambda state, action: objection(state.position, action),
    forced=lambda state: len(moves(state.position)) == 1,
    premoves=lambda state, seat: MOVEMENT.premoves(state.position) if duel.is_waiting(state, seat) else (),
    position=position_of,
)
