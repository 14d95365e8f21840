"""What the rest of a Yams column is worth under perfect play, by its empty boxes and its upper total."""

import lzma
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.core.dice import THROWS, Dice
from games.dice.yams import BONUS, BONUS_AT, BOXES, DICE, DOWN, FREE, UP, UPPER, points
from games.opponents.dice.lattice import Values, before_throwing
from games.opponents.dice.odds import outcomes

FILE = Path(__file__).with_name("yams_free.xz")
ALL_EMPTY = 2 ** len(BOXES) - 1
"""A set of empty boxes has a bit for each, in the sheet's order."""
UPPERS = np.arange(BONUS_AT + 1)
STEPS = 4
"""The file counts in quarters of a point."""
BATCH = 256

Rows: TypeAlias = NDArray[np.int64]


def writing(later: Values, box: str, scored: int) -> Values:
    """The worth of writing points in a box, by the upper total before. `later` is without that box."""
    uppers = np.minimum(UPPERS + (scored if box in UPPER else 0), BONUS_AT)
    return (later[:, uppers] + scored).astype(np.float32)


def best_boxes(
    table: Values, empties: Rows, allowed: Rows, scores: Mapping[str, Sequence[int]]
) -> dict[Dice, Values]:
    """The worth of ending a turn with each throw, given what each throw `scores` in each box."""
    final = {dice: np.zeros((len(empties), len(UPPERS)), np.float32) for dice in outcomes(DICE)}
    for index, (box, by_throw) in enumerate(scores.items()):
        barred = np.where(allowed >> index & 1, 0, -np.inf)[:, None]
        later = table[empties & ~(1 << index)] + barred
        worth = {scored: writing(later, box, scored) for scored in set(by_throw)}
        for dice, scored in zip(final, by_throw, strict=True):
            np.maximum(final[dice], worth[scored], out=final[dice])
    return final


def _turn(table: Values, empties: Rows, allowed: Rows) -> Values:
    """The rows of `table` for `empties`, from those with one box fewer. `allowed` may be filled next."""
    scores = {box: [points(box, dice) for dice in outcomes(DICE)] for box in BOXES}
    return before_throwing(DICE, THROWS, best_boxes(table, empties, allowed, scores))


def blank() -> Values:
    """A table that knows only the full column, where all that is left is the bonus."""
    table = np.zeros((ALL_EMPTY + 1, len(UPPERS)), np.float32)
    table[0, BONUS_AT] = BONUS
    return table


def solve_free(table: Values, boxes: int = len(BOXES)) -> Iterator[int]:
    """Fill in a blank table for the free column, yielding each number of empty boxes when it is done."""
    for count in range(1, boxes + 1):
        level = np.array([empty for empty in range(ALL_EMPTY + 1) if empty.bit_count() == count])
        for empties in np.array_split(level, -(-len(level) // BATCH)):
            table[empties] = _turn(table, empties, empties)
        yield count


def packed(table: Values) -> bytes:
    """Neighbouring entries differ little, so their differences along both axes compress well."""
    steps = np.rint(table * STEPS).astype(np.int16)
    changes = np.diff(np.diff(steps, axis=1, prepend=0), axis=0, prepend=0)
    by_upper_boxes = changes.reshape(-1, 2 ** len(UPPER), len(UPPERS)).transpose(1, 2, 0)
    return lzma.compress(by_upper_boxes.astype("<i2").tobytes())


def unpacked(data: bytes) -> Values:
    by_upper_boxes = np.frombuffer(lzma.decompress(data), "<i2").reshape(2 ** len(UPPER), len(UPPERS), -1)
    changes = by_upper_boxes.transpose(2, 0, 1).reshape(-1, len(UPPERS))
    return np.asarray(changes.cumsum(axis=0).cumsum(axis=1) / STEPS, np.float32)


@lru_cache(maxsize=1)
def _free() -> Values:
    return unpacked(FILE.read_bytes())


@lru_cache(maxsize=1)
def _ordered() -> dict[str, dict[int, Values]]:
    """A column that is filled in order has just fourteen sets of empty boxes, so it is solved when needed."""
    table = blank()
    solved = {DOWN: {0: table[0]}, UP: {0: table[0]}}
    for count in range(1, len(BOXES) + 1):
        up = 2**count - 1
        down = up << len(BOXES) - count
        empties, next_boxes = np.array([down, up]), np.array([down & -down, 1 << count - 1])
        table[empties] = solved[DOWN][down], solved[UP][up] = _turn(table, empties, next_boxes)
    return solved


def outlook(column: str, empty: int, upper: int) -> float:
    """The mean of the points still to come in a column, its bonus included even if it is earned."""
    row = _free()[empty] if column == FREE else _ordered()[column][empty]
    return float(row[min(upper, BONUS_AT)])
