"""Yams: a box is worth its points, less what the column could have made of it later."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from games.core.dice import THROWS, Dice, keeping, longest_run, sets
from games.core.seats import put
from games.core.types import ROLL, Action
from games.dice import yams_classic
from games.dice.yams import BOXES, DICE, FREE, UPPER, Column, State, filling, open_boxes, upper_total
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import Plan, endings, outcomes, percent, worth_of

Gain: TypeAlias = Callable[[str, str, int], float]
"""What it is worth to write so many points in a column's box."""

# About what each box makes when it is left for later.
PAR = dict(zip(BOXES, (2, 5, 8, 11, 14, 17, 15, 22, 22, 21, 22, 22, 25, 13), strict=True))
CLASSIC_PAR = dict(zip(yams_classic.BOXES, (2, 5, 8, 11, 14, 17, 20, 13, 20, 27, 30, 15, 22), strict=True))


def _par(state: State, box: str) -> int:
    return (CLASSIC_PAR if state.classic else PAR)[box]


def _best_box(
    state: State, boxes: list[tuple[str, str]], dice: Dice, gain: Gain
) -> tuple[float, str, str, int]:
    """The worth of ending the turn with `dice`, and the column, box and points that give it."""
    scoring, ways = state.scoring, []
    for name, box in boxes:
        column = state.column(state.seat, name)
        scored = scoring.points(box, dice, column)
        ways.append((gain(name, box, scored) + scoring.extra(dice, column), name, box, scored))
    return max(ways)


def _planned(state: State, gain: Gain) -> Choice:
    if not state.turn.throws:
        return Choice(ROLL)
    boxes, dice, left = open_boxes(state), state.turn.dice, THROWS - state.turn.throws
    if left:
        best = {final: _best_box(state, boxes, final, gain) for final in outcomes(DICE)}
        plan = Plan(DICE, [worth_of(DICE, lambda final: best[final][0])] * (left + 1))
        if (kept := plan.keep(dice, left)) != dice:
            aims = dict.fromkeys(state.scoring.boxes, 0.0)
            for final, chance in endings(DICE, left, plan.keep, kept).items():
                _, _, box, scored = best[final]
                aims[box] += chance * (scored > 0)
            aim = max(aims, key=aims.__getitem__)
            return Choice(keeping(kept), "aim", {"box": aim, "percent": percent(aims[aim])})
    _, column, box, scored = _best_box(state, boxes, dice, gain)
    return Choice(filling(column, box), "fill" if scored else "give-up")


def easy(decision: Decision[State]) -> Choice:
    """Takes a pattern when it comes, collects a face until then, and writes the most points."""
    state = decision.view
    if not state.turn.throws:
        return Choice(ROLL)
    boxes, dice = open_boxes(state), state.turn.dice
    _, column, box, scored = _best_box(
        state, boxes, dice, lambda column, box, scored: scored - _par(state, box) / 100 - (column == FREE)
    )
    names = {name for _, name in boxes}
    if state.turn.throws == THROWS or (box in state.scoring.fixed and scored):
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
        par = _par(decision.view, box) * (1 if column == FREE else 0.7)
        return (scored - par) * (1.5 if box in UPPER else 1)

    return _planned(decision.view, above_par)


def _outlook(state: State, name: str, column: Column) -> float:
    from games.opponents.dice import yams_classic_table, yams_table  # They need numpy; `easy` does not.

    empty = sum(1 << index for index, written in enumerate(column) if written is None)
    if state.classic:
        return yams_classic_table.outlook(empty, upper_total(column), fifty=bool(column[yams_classic.YAMS]))
    return yams_table.outlook(name, empty, upper_total(column))


def _exact_gain(state: State) -> Gain:
    @cache
    def gain(name: str, box: str, scored: int) -> float:
        column = state.column(state.seat, name)
        after = put(column, state.scoring.boxes.index(box), scored)
        return scored + _outlook(state, name, after) - _outlook(state, name, column)

    return gain


def hard(decision: Decision[State]) -> Choice:
    """Perfect play for points in one column. Several are each valued as if they stood alone."""
    return _planned(decision.view, _exact_gain(decision.view))


def worths(decision: Decision[State]) -> dict[Action, float]:
    """How many points each action adds to what the sheet can expect."""
    state, gain = decision.view, _exact_gain(decision.view)
    boxes, dice, left = open_boxes(state), state.turn.dice, THROWS - state.turn.throws
    found = {filling(*box): _best_box(state, [box], dice, gain)[0] for box in boxes}
    if left:
        plan = Plan(
            DICE, [worth_of(DICE, lambda final: _best_box(state, boxes, final, gain)[0])] * (left + 1)
        )
        found |= plan.worths(dice, left)
    return {action: found[action] for action in decision.legal}


OPPONENT = Opponent(easy, normal, hard)
