"""How matches that were played side by side, with equal luck, are compared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from games.core.types import Seat

S = TypeVar("S")

ENTRANT: Seat = 0
"""The person's seat in each such match. Computers take the others."""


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
