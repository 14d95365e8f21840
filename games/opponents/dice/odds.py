"""The exact odds of throwing dice, and the best dice to keep for any goal."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

from games.core.dice import FACES, Dice, joined, subsets

Odds: TypeAlias = Mapping[Dice, float]


@lru_cache(maxsize=8)
def outcomes(count: int) -> Odds:
    """The chance of each distinct throw of so many dice."""
    return {
        dice: factorial(count) / prod(map(factorial, Counter(dice).values())) / 6**count
        for dice in combinations_with_replacement(FACES, count)
    }


@lru_cache(maxsize=4)
def one_more(count: int) -> Mapping[Dice, tuple[Dice, ...]]:
    """For each keep of under `count` dice, biggest first, the six that one more die makes of it."""
    return {
        kept: tuple(joined(kept, (face,)) for face in FACES)
        for size in reversed(range(count))
        for kept in outcomes(size)
    }


class Plan:
    """The best play of a turn of throw-keep-throw, given the `worth` of the dice that it ends with.

    Throwing several dice is throwing one after another, so a keep is worth the mean of the six keeps
    that are one die bigger. That makes a throw a few thousand additions.
    """

    def __init__(self, count: int, throws: int, worth: Callable[[Dice], float]) -> None:
        self.count = count
        self.final = {dice: worth(dice) for dice in outcomes(count)}
        self._keeps: list[dict[Dice, float]] = []
        for _ in range(throws):
            self._keeps.append(self._throw(self._choose(self._keeps[-1]) if self._keeps else self.final))

    def _throw(self, landed: Odds) -> dict[Dice, float]:
        worth = dict(landed)
        for kept, bigger in one_more(self.count).items():
            worth[kept] = sum(map(worth.__getitem__, bigger)) / 6
        return worth | self.final

    def _choose(self, keeps: Odds) -> dict[Dice, float]:
        best = dict(keeps)
        for kept, bigger in reversed(list(one_more(self.count).items())):
            for dice in bigger:
                best[dice] = max(best[dice], best[kept])
        return best

    def worth(self, kept: Dice, throws_left: int) -> float:
        """Of keeping these dice. To keep them all is to stop."""
        return self._keeps[throws_left - 1][kept] if throws_left else self.final[kept]

    def keep(self, dice: Dice, throws_left: int) -> Dice:
        """The best dice to keep; among equals, the most."""
        choices = subsets(dice) if throws_left else [dice]
        return max(choices, key=lambda kept: round(self.worth(kept, throws_left), 12))
