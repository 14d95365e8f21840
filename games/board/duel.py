"""What Chess, Draughts and Morris share: two sides who move in turn, with nothing hidden and no chance."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar

from games.core.options import Option
from games.core.types import Action, Event, Refusal, Result, Seat, Step, Weight, ranked

P = TypeVar("P")
M = TypeVar("M")

WHITE: Seat = 0
BLACK: Seat = 1
REPETITIONS = 3
POSITION = "position"
VARIANT = "variant"
LONGEST_FEN = 200

Bitboard: TypeAlias = int
"""A set of squares, one bit each."""


class Ended(Event, frozen=True, tag="ended"):
    why: str
    winner: Seat | None = None

    weight = Weight.NOTABLE


class Duel(Protocol):
    """The state of any of the three. It holds no secret, so it is also their view."""

    @property
    def turn(self) -> Seat: ...

    @property
    def ended(self) -> Ended | None: ...


D = TypeVar("D", bound=Duel)


@dataclass(frozen=True, kw_only=True)
class Movement(Generic[P, M]):
    """How the pieces move, apart from the rules that draw a match. Positions are never changed."""

    setup: Callable[[str], P]
    """The position that a FEN describes, or the usual start for "". Refuses an impossible one."""
    moves: Callable[[P], Sequence[M]]
    after: Callable[[P, M], P]
    named: Callable[[P], Mapping[Action, M]]
    """The moves by their actions, in the order in which they are offered."""

    def perft(self, position: P, depth: int) -> int:
        """How many sequences of `depth` moves there are."""
        if depth == 0:
            return 1
        moves = self.moves(position)
        if depth == 1:
            return len(moves)
        return sum(self.perft(self.after(position, move), depth - 1) for move in moves)

    def premoves(self, position: P) -> list[Action]:
        """What the waiting side could play after at least one of the moves now on offer."""
        replies = (self.named(self.after(position, move)) for move in self.moves(position))
        return sorted({action for actions in replies for action in actions})


def bits(squares: Bitboard) -> Iterator[Bitboard]:
    """Each square by itself, lowest first."""
    while squares:
        lowest = squares & -squares
        yield lowest
        squares ^= lowest


def actors(state: Duel) -> tuple[Seat, ...]:
    return () if state.ended else (state.turn,)


def is_waiting(state: Duel, seat: Seat | None) -> bool:
    return not state.ended and seat == 1 - state.turn


def result(state: Duel) -> Result | None:
    if state.ended is None:
        return None
    winner = state.ended.winner
    return ranked((0.5, 0.5) if winner is None else (float(winner == WHITE), float(winner == BLACK)))


def step(state: D, moved: Event) -> Step[D]:
    return Step(state, (moved, state.ended) if state.ended else (moved,))


def playable(state: D) -> D:
    """Refuse a start that leaves nothing to play for."""
    if state.ended:
        raise Refusal("position-over")
    return state


def position_option(
    state_from: Callable[[str], D], fen_of: Callable[[D], str], fen_in: Callable[[str], str] = str.strip
) -> Option:
    """A start from the FEN that `fen_in` finds in typed text.

    It is read before the variant is known, so `state_from` takes any variant's, and `start` checks again.
    """

    def read(text: str) -> str:
        return fen_of(playable(state_from(fen_in(text)))) if text.strip() else ""

    return Option(POSITION, (), default="", read=read)
