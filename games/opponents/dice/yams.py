"""Yams: a box is worth its points, less what the column could have made of it later."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from games.core.dice import THROWS, Dice, keeping, longest_run, sets
from games.core.types import ROLL
from games.dice.yams import BOXES, DICE, FIXED, FREE, UPPER, State, filling, open_boxes, points, upper_total
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Plan, endings, outcomes, percent, worth_of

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
    if left:
        best = {final: _best_box(boxes, final, gain) for final in outcomes(DICE)}
        plan = Plan(DICE, [worth_of(DICE, lambda final: best[final][0])] * (left + 1))
        if (kept := plan.keep(dice, left)) != dice:
            aims = dict.fromkeys(BOXES, 0.0)
            for final, chance in endings(DICE, left, plan.keep, kept).items():
                box = best[final][2]
                aims[box] += chance * (_points(box, final) > 0)
            aim = max(aims, key=aims.__getitem__)
            return Choice(keeping(kept), "aim", {"box": aim, "percent": percent(aims[aim])})
    _, column, box = _best_box(boxes, dice, gain)
    return Choice(filling(column, box), "fill" if _points(box, dice) else "give-up")


def easy(decision: Decision[State]) -> Choice:
    """Takes a pattern when it comes, collects a face until then, and writes the most points."""
    state = decision.view
    if not state.turn.throws:
        return Choice(ROLL)
    boxes, dice = open_boxes(state), state.turn.dice
    _, column, box = _best_box(
        boxes, dice, lambda column, box, scored: scored - PAR[box] / 100 - (column == FREE)
    )
    names = {name for _, name in boxes}
    if state.turn.throws == THROWS or (box in FIXED and points(box, dice)):
        return Choice(filling(column, box))
    run = longest_run(dice)
    if len(run) >= 3 and names & {"small", "large"}:
        kept = run
    elif names & {"three", "full", "four", "yams", *UPPER}:
        wanted = [(count, face) for count, face in sets(dice) if UPPER[face - 1] in names or names - {*UPPER}]
        kept = (wanted[0][1],) * wanted[0][0] if wanted else ()
    else:
        kept = tuple(face for face in dice if (face <= 3) == ("min" in names))
    return Choice(filling(column, box) if kept == dice else keeping(kept))


def normal(decision: Decision[State]) -> Choice:
    """Plays each turn exactly, against a fixed par for each box, which is lower in an ordered column."""

    def above_par(column: str, box: str, scored: int) -> float:
        return (scored - PAR[box] * (1 if column == FREE else 0.7)) * (1.5 if box in UPPER else 1)

    return _planned(decision.view, above_par)


def hard(decision: Decision[State]) -> Choice:
    """Perfect play for points in one column. Several are each valued as if they stood alone."""
    from games.opponents.dice.yams_table import outlook  # Needs numpy, which `easy` must not wait for.

    state = decision.view

    @cache
    def gain(name: str, box: str, scored: int) -> float:
        column = state.column(decision.seat, name)
        empty = sum(1 << index for index, written in enumerate(column) if written is None)
        upper = upper_total(column)
        after = outlook(name, empty ^ 1 << BOXES.index(box), upper + (scored if box in UPPER else 0))
        return scored + after - outlook(name, empty, upper)

    return _planned(state, gain)


OPPONENT = Opponent(easy, normal, hard)
