"""The classic Yams sheet: one column of thirteen boxes, where a further five alike earns more."""

from functools import lru_cache

from games.core.dice import Dice
from games.dice.yams_boxes import UPPER, Column, Scoring, has_pattern, upper_points

FIXED = {"full": 25, "small": 30, "large": 40, "yams": 50}
BOXES = (*UPPER, "three", "four", *FIXED, "chance")
YAMS = BOXES.index("yams")
EXTRA = 100


@lru_cache(maxsize=4096)
def points(box: str, dice: Dice, *, joker: bool = False) -> int:
    if box in UPPER:
        return upper_points(box, dice)
    return FIXED.get(box, sum(dice)) if joker or box == "chance" or has_pattern(box, dice) else 0


def five_alike(dice: Dice) -> bool:
    return dice[0] == dice[-1]


def is_joker(dice: Dice, column: Column) -> bool:
    """Five alike fit every lower box, once their own box and their face's are both filled."""
    return five_alike(dice) and column[YAMS] is not None and column[dice[0] - 1] is not None


SCORING = Scoring(
    BOXES,
    FIXED,
    blank=(*(None for _ in BOXES), 0),
    points=lambda box, dice, column: points(box, dice, joker=is_joker(dice, column)),
    extra=lambda dice, column: EXTRA if five_alike(dice) and column[YAMS] else 0,
)
