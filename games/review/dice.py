"""Judges the dice games by their solvers. Alone there is nobody to beat, so the unit may differ."""

from collections.abc import Callable, Mapping
from typing import Any

from games.core.types import Action
from games.opponents.base import Decision
from games.opponents.dice import blackjack, four_two_one, pokerdice, ship, ten_thousand, yams
from games.review.judge import Judge, Loss, Solved, Unit

LEAST_PERCENT = 2


def _times(
    factor: float, worths: Callable[[Decision[Any]], Mapping[Action, float]]
) -> Callable[[Decision[Any]], Mapping[Action, float]]:
    return lambda decision: {action: factor * worth for action, worth in worths(decision).items()}


def _ship(decision: Decision[Any], made: Action, effort: float) -> Loss | None:
    if len(decision.view.sheet.rows) == 1:
        return Solved(ship.worths, Unit.MILES, least=1)(decision, made, effort)
    return Solved(_times(100, ship.worths), Unit.PERCENT, LEAST_PERCENT)(decision, made, effort)


def _ten_thousand(decision: Decision[Any], made: Action, effort: float) -> Loss | None:
    if len(decision.view.scores) == 1:
        in_turns = _times(ten_thousand.HORIZON, ten_thousand.worths)
        return Solved(in_turns, Unit.TURNS, least=0.2)(decision, made, effort)
    return Solved(_times(100, ten_thousand.worths), Unit.PERCENT, LEAST_PERCENT)(decision, made, effort)


JUDGES: dict[str, Judge] = {
    "10000": _ten_thousand,
    "ship": _ship,
    "pokerdice": Solved(pokerdice.worths, Unit.TOKENS, least=0.2),
    "yams": Solved(yams.worths, Unit.POINTS, least=2),
    "blackjack": Solved(blackjack.worths, Unit.TOKENS, least=0.2),
    "421": Solved(four_two_one.worths, Unit.TOKENS, least=0.3),
}
