"""Draughts: whose move it is, and when a match ends. How the pieces move depends on the variant."""

import re
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from games.board import draughts_english as english
from games.board import duel
from games.board.draughts_english import rules_of
from games.board.draughts_moves import MOVEMENT as MOVEMENT
from games.board.draughts_moves import Move, Rules, after, crowns
from games.board.draughts_position import Position, fen_of, setup
from games.board.duel import POSITION, REPETITIONS, Ended
from games.core.chance import Chance
from games.core.game import Game
from games.core.options import Option, Options
from games.core.seats import add
from games.core.types import Action, Event, Refusal, Seat, Step, Weight
from games.notation.pdn import typed_fen

VARIANT = Option(duel.VARIANT, ("international", english.NAME), default="international", changes_skill=True)
DRAWS = Option("draws", ("box", "fmjd"), default="box")
BOX_QUIET_PLIES = 40
FMJD_QUIET_PLIES = 50
FMJD_ENDGAME_PLIES = {1: 10, 2: 10, 3: 32}
"""How long so many pieces, a king among them, may hunt a lone king."""

_ACTION = re.compile(r"([0-9]{1,2})(?:[-x]([0-9]{1,2}))+")


class Patience(NamedTuple):
    """How many plies without progress draw a match."""

    plies: int
    men_count: bool
    """Whether a man's move is progress, as a capture always is."""
    why: str


_BOX = Patience(BOX_QUIET_PLIES, men_count=False, why="no-progress")
_FMJD = Patience(FMJD_QUIET_PLIES, men_count=True, why="only-kings")
_ENGLISH = Patience(english.QUIET_PLIES, men_count=True, why="forty-moves")


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    path: tuple[int, ...]
    taken: tuple[int, ...] = ()
    crowned: bool = False

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: len(self.taken)} if self.taken else {}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.taken or self.crowned else Weight.ROUTINE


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
    def rules(self) -> Rules:
        return rules_of(self.position)

    @property
    def patience(self) -> Patience:
        return _ENGLISH if self.position.english else _FMJD if self.fmjd else _BOX

    @property
    def plies_to_draw(self) -> int:
        """How soon the match is drawn if nobody makes progress."""
        left = self.patience.plies - self.quiet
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
    if not state.rules.moves(state.position):
        return Ended("blocked" if state.position.own else "wiped-out", winner=1 - state.turn)
    if state.earlier.count(state.position) + 1 >= REPETITIONS:
        return Ended("repetition")
    if state.endgame == 0:
        return Ended("lone-king")
    if state.plies_to_draw == 0:
        return Ended(state.patience.why)
    return None


def _judged(state: State) -> State:
    """Run the endgame's clock, which a capture may shorten but never restarts, and look for an end."""
    if state.fmjd:
        clocks = (None if state.endgame is None else state.endgame - 1, _endgame_plies(state.position))
        state = replace(state, endgame=min((left for left in clocks if left is not None), default=None))
    return replace(state, ended=_ending(state))


def state_from(fen: str, *, fmjd: bool = False, english: bool = False) -> State:
    """The federation's draws belong to the international game alone."""
    return _judged(State(setup(fen, english=english), fmjd and not english))


def _state_on_either_board(fen: str) -> State:
    with suppress(Refusal):
        return duel.playable(state_from(fen, english=True))
    return state_from(fen)


def movement_for(options: Options) -> Rules:
    return english.MOVEMENT if english.is_chosen(options) else MOVEMENT


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    fmjd = options[DRAWS.name] == "fmjd"
    return Step(duel.playable(state_from(options[POSITION], fmjd=fmjd, english=english.is_chosen(options))))


def position_of(state: State) -> str:
    return fen_of(state.position)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    position, grid = state.position, state.position.grid
    move = state.rules.named(position)[action]
    moved = Moved(seat, move.path_on(grid), grid.squares_of(move.taken), crowns(position, move))
    state = replace(
        state,
        position=after(position, move),
        earlier=(*state.earlier, position) if is_reversible(position, move) else (),
        quiet=0 if is_progress(position, move, fmjd=state.patience.men_count) else state.quiet + 1,
        taken=add(state.taken, seat, len(moved.taken)),
        last=moved,
    )
    return duel.step(_judged(state), moved)


def objection(position: Position, action: Action) -> Refusal | None:
    if not (parts := _ACTION.fullmatch(action)):
        return None
    origin, target = int(parts[1]), int(parts[2])
    grid, rules = position.grid, rules_of(position)
    if origin not in grid.squares or target not in grid.squares:
        return Refusal("off-board", last=grid.squares[-1])
    if not grid.bit_of(origin) & position.own:
        return Refusal("not-your-piece", square=origin)
    if rules.capturers(position):
        captures = rules.named(position)
        listed = ", ".join(list(captures)[:8])
        if position.english:
            return Refusal("must-capture-english", moves=listed)
        return Refusal("must-capture", count=next(iter(captures.values())).taken.bit_count(), moves=listed)
    if grid.bit_of(target) & (position.own | position.enemy):
        return Refusal("occupied", square=target)
    if "x" in action:
        return Refusal("nothing-to-capture")
    if grid.bit_of(origin) & position.kings:
        return Refusal("king-step-english" if position.english else "king-step")
    return Refusal("man-step")


GAME: Game[State, State] = Game(
    id="draughts",
    players=range(2, 3),
    age=6,
    state_type=State,
    event_type=Moved | Ended,
    options=(VARIANT, DRAWS, duel.position_option(_state_on_either_board, position_of, typed_fen)),
    has_quick=False,
    duel=True,
    start=start,
    actors=duel.actors,
    legal=lambda state, seat: list(state.rules.named(state.position)),
    apply=apply,
    view=lambda state, seat: state,
    result=duel.result,
    turns=lambda players, options: 85,
    why_not=lambda state, action: objection(state.position, action),
    forced=lambda state: len(state.rules.moves(state.position)) == 1,
    premoves=lambda state, seat: state.rules.premoves(state.position) if duel.is_waiting(state, seat) else (),
    first_ply=lambda state: int(state.turn != (duel.BLACK if state.position.english else duel.WHITE)),
    position=position_of,
)
