"""What the rest of a classic Yams sheet is worth under perfect play.

Its rows are those of `yams_table`, with one more bit that tells whether the 50 was scored.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from games.core.dice import FACES, THROWS, Dice
from games.dice.yams import BONUS_AT, DICE
from games.dice.yams_classic import BOXES, EXTRA, YAMS, points
from games.opponents.dice.lattice import Values, before_throwing
from games.opponents.dice.odds import outcomes
from games.opponents.dice.yams_table import BATCH, Rows, best_boxes, blank, unpacked, writing

FILE = Path(__file__).with_name("yams_classic.xz")
ALL_EMPTY = 2 ** len(BOXES) - 1
FIFTY = 1 << len(BOXES)


def _five_alike(table: Values, rows: Rows, dice: Dice) -> Values:
    """The worth of ending a turn with five alike."""
    joker = (rows & (1 << YAMS | 1 << dice[0] - 1) == 0)[:, None]
    worth = []
    for index, box in enumerate(BOXES):
        later = table[rows & ~(1 << index) | (FIFTY if index == YAMS else 0)]
        later[rows >> index & 1 == 0] = -np.inf
        wild, plain = (writing(later, box, points(box, dice, joker=counts)) for counts in (True, False))
        worth.append(np.where(joker, wild, plain))
    return np.asarray(np.max(worth, axis=0) + np.where(rows & FIFTY, EXTRA, 0)[:, None], np.float32)


def start() -> Values:
    """A table that knows only the full sheet, with the 50 or without."""
    table = blank()
    table[FIFTY] = table[0]
    return table


def solve(table: Values, boxes: int = len(BOXES)) -> Iterator[int]:
    """Fill in a table from `start`, yielding each number of empty boxes when it is done."""
    scores = {box: [points(box, dice) for dice in outcomes(DICE)] for box in BOXES}
    possible = [row for row in range(len(table)) if not (row & FIFTY and row >> YAMS & 1)]
    for count in range(1, boxes + 1):
        level = np.array([row for row in possible if (row & ALL_EMPTY).bit_count() == count])
        for rows in np.array_split(level, -(-len(level) // BATCH)):
            final = best_boxes(table, rows, rows, scores)
            final |= {(face,) * DICE: _five_alike(table, rows, (face,) * DICE) for face in FACES}
            table[rows] = before_throwing(DICE, THROWS, final)
        yield count


@lru_cache(maxsize=1)
def _table() -> Values:
    return unpacked(FILE.read_bytes())


def outlook(empty: int, upper: int, *, fifty: bool) -> float:
    """The mean of the points still to come, the upper bonus included even if it is earned."""
    return float(_table()[empty | (FIFTY if fifty else 0), min(upper, BONUS_AT)])
