"""What a computer player is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Generic, TypeAlias, TypeVar

from games.core.types import Action, Seat

__all__ = ["Choice", "Decision", "Level", "Opponent", "Policy", "V", "at_random"]

V = TypeVar("V")


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Decision(Generic[V]):
    """All that a computer gets. `rng` owes nothing to the match's seed."""

    view: V
    seat: Seat
    legal: Sequence[Action]
    rng: Random
    optional: bool = False
    """The match is not waiting for this seat, so it may let the moment pass."""


@dataclass(frozen=True)
class Choice:
    action: Action
    reason: str | None = None
    """For a hint: the game's message `hint-<reason>`, filled in from `details`."""
    details: Mapping[str, str | int] = field(default_factory=dict)
    reaction_ms: int = 0
    """In a timed game, how much later than now the action is stamped."""


Policy: TypeAlias = Callable[[Decision[V]], Choice | None]
"""Picks a legal action; `None` only where the decision is optional."""


def at_random(decision: Decision[V]) -> Choice | None:
    if decision.optional and decision.rng.random() < 0.5:
        return None
    return Choice(decision.rng.choice(decision.legal))


@dataclass(frozen=True)
class Opponent(Generic[V]):
    easy: Policy[V]
    """Also the stand-in for a late worker, so it answers within a few milliseconds."""
    normal: Policy[V]
    hard: Policy[V]
    random: Policy[V] = at_random

    def at(self, level: Level) -> Policy[V]:
        policy: Policy[V] = getattr(self, level.value)
        return policy
