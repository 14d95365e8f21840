"""How matches that were played side by side, with equal luck, are compared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from games.core.types import Result, Seat

S = TypeVar("S")

ENTRANT: Seat = 0
"""The person's seat in each such match. Computers take the others."""
_SPAN = 10**8
"""Over twice any score in hundredths, and small enough for a merit to fit 64 bits."""


class Run(Struct, frozen=True, omit_defaults=True):
    """What one entrant's match came to."""

    finished: bool = False
    won: bool = False
    """Whether they came first at their own table."""
    rounds: int = 0
    score: float = 0


@dataclass(frozen=True, kw_only=True)
class Comparison(Generic[S]):
    players: int
    """The seats in each person's match: 1 where the game needs no opponents."""
    by: Literal["high", "low", "race"]
    """The highest or the lowest own score wins; a race goes by place, and then by the fewest rounds."""
    round: Callable[[S], int]
    """How many rounds or deals the entrant has behind them. It never falls."""
    score: Callable[[S], float]
    """The entrant's running score, or in a race their progress."""

    def run_of(self, state: S, result: Result | None) -> Run:
        """How the entrant stands. Without a result they have not finished."""
        return Run(
            finished=result is not None,
            won=result is not None and result.places[ENTRANT] == 1,
            rounds=self.round(state),
            score=self.score(state),
        )

    def merit(self, run: Run) -> int:
        """One number that orders runs, with the best highest. All that are unfinished are level, and last."""
        score = round(100 * run.score)
        if not run.finished:
            return 0
        if self.by != "race":
            return _packed(1, score if self.by == "high" else -score, 0)
        return _packed(2, -run.rounds, 0) if run.won else _packed(1, score, run.rounds)

    def track(self, states: Iterable[S]) -> list[float]:
        """The score at the start and after each round, given every state of a match in order."""
        scores: list[float] = []
        for state in states:
            scores += [self.score(state)] * (self.round(state) + 1 - len(scores))
        # A race can end in the middle of a round.
        return [*(scores[:-1] or scores), self.score(state)]


def _packed(first: int, second: int, third: int) -> int:
    return (first * _SPAN + second) * _SPAN + third
