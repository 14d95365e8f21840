"""What the Yams sheets share: the upper boxes, the patterns, and how a sheet is declared."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import TypeAlias

from games.core.dice import Dice, longest_run, shape

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")

Column: TypeAlias = tuple[int | None, ...]
"""The points in each box, or `None` while it is empty."""


@dataclass(frozen=True)
class Scoring:
    """The boxes of one kind of sheet, and what dice make in them."""

    boxes: tuple[str, ...]
    fixed: Container[str]
    """The boxes that give the same points for any dice that fit."""
    blank: Column
    points: Callable[[str, Dice, Column], int]
    extra: Callable[[Dice, Column], int] = lambda dice, column: 0
    """What dice earn whichever box they fill. A column adds it up in one more place, after its boxes."""


def upper_points(box: str, dice: Dice) -> int:
    face = UPPER.index(box) + 1
    return face * dice.count(face)


def has_pattern(box: str, dice: Dice) -> bool:
    match box:
        case "full":
            return shape(dice) == (3, 2)
        case "small" | "large":
            return len(longest_run(dice)) >= {"small": 4, "large": 5}[box]
        case _:
            return shape(dice)[0] >= {"three": 3, "four": 4, "yams": 5}[box]
