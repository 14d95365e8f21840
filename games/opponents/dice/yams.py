"""Yams: a box is worth its points, less what the column could have made of it later."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from games.core.dice import THROWS, Dice, keeping, longest_run, sets
from games.core.types import ROLL
from games.dice.yams import (
    BOXES,
    DICE,
    FIXED,
    UPPER,
    State,
    filling,
    open_boxes,
    points,
)
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Plan

Gain: TypeAlias = Callable[[str, str, int], float]
"""What it is worth to write so many points in a column's box."""

# About what each box makes when it is left for later.
PAR = dict(zip(BOXES, (2, 5, 8, 11, 14, 17, 15, 22, 22, 21, 22, 22, 25, 13), strict=True))

_points = lru_cache(maxsize=4096)(points)


def _best_box(boxes: list[tuple[str, str]], dice: Dice, gain: Gain) -> tuple[float, str, str]:
    return max((gain(column, box, _points(box, dice)), column, box) for column, box in boxes)


def _planned(state: State, gain: Gain) -> Choice:
    if not state.turn.throws:
        return Choice(ROLL)
    boxes, dice, left = open_boxes(state), state.turn.dice, THROWS - state.turn.throws
    kept = Plan(DICE, left, lambda final: _best_box(boxes, final, gain)[0]).keep(dice, left)
    if kept != dice:
        return Choice(keeping(kept))
    _, column, box = _best_box(boxes, dice, gain)
    return Choice(filling(column, box))


def easy(decision: Decision[State]) -> Choice:
    """Takes a pattern when it comes, collects a face until then, and writes the most points."""
    state = decision.view
    if not state.turn.throws:
        return Choice(ROLL)
    boxes, dice = open_boxes(state), state.turn.dice
    scored, column, box = _best_box(boxes, dice, lambda column, box, scored: scored - PAR[box] / 100)
    count, face = sets(dice)[0]
    if state.turn.throws == THROWS or count == DICE or (box in FIXED and scored > 0):
        return Choice(filling(column, box))
    run = longest_run(dice)
    wants_run = 3 <= len(run) < DICE and any(box in ("small", "large") for _, box in boxes)
    return Choice(keeping(run if wants_run else (face,) * count))


def normal(decision: Decision[State]) -> Choice:
    """Plays each turn exactly, against a fixed par for each box."""

    def above_par(column: str, box: str, scored: int) -> float:
        return (scored - PAR[box]) * (1.5 if box in UPPER else 1)

    return _planned(decision.view, above_par)


OPPONENT = Opponent(easy, normal, normal)
