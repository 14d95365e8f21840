"""What it takes to judge the choices of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from games.core.types import Action
from games.opponents.base import Decision

__all__ = ["Judge", "Loss", "Sampled", "Solved", "Unit", "loss_by"]


class Unit(StrEnum):
    POINTS = "points"
    TOKENS = "tokens"
    TRICKS = "tricks"
    MILES = "miles"
    TURNS = "turns"
    SQUARES = "squares"
    PAWNS = "pawns"
    MEN = "men"
    PERCENT = "percent"
    """Of the chance of winning the match."""
    MISSED_WIN = "missed-win"
    """The better move wins by force. With this unit and the next, the cost only orders the moments."""
    ALLOWED_LOSS = "allowed-loss"


class Loss(NamedTuple):
    better: Action
    cost: float
    unit: Unit


Judge: TypeAlias = Callable[[Decision[Any], Action, float], Loss | None]
"""What an action cost, if enough to mention. It is given an effort, where 1 is about what `hard` spends."""


def loss_by(worths: Mapping[Action, float], made: Action, unit: Unit, least: float) -> Loss | None:
    """The loss by `made`, if it is among the actions and at least `least` below the best of them."""
    if made not in worths:
        return None
    better = max(worths, key=worths.__getitem__)
    cost = worths[better] - worths[made]
    return Loss(better, cost, unit) if cost >= least else None


@dataclass(frozen=True)
class Solved:
    """Judges by working out what each action is worth."""

    worths: Callable[[Decision[Any]], Mapping[Action, float]]
    unit: Unit
    least: float

    def __call__(self, decision: Decision[Any], made: Action, effort: float) -> Loss | None:
        return loss_by(self.worths(decision), made, self.unit, self.least)


@dataclass(frozen=True)
class Sampled:
    """Judges by playing each action out over the same deals, which fit what the seat has seen."""

    worths: Callable[[Decision[Any], Sequence[Action], float], Mapping[Action, float]]
    unit: Unit
    least: float

    def __call__(self, decision: Decision[Any], made: Action, effort: float) -> Loss | None:
        loss = loss_by(self.worths(decision, decision.legal, effort), made, self.unit, self.least)
        if loss is None or effort < 1:
            return loss
        # The best of several was partly lucky, so its lead is measured again over fresh deals.
        return loss_by(self.worths(decision, (loss.better, made), effort), made, self.unit, self.least)
