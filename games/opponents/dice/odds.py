"""The exact odds of throwing dice, and the best dice to keep for any goal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

from games.core.dice import FACES, STOP, Dice, joined, keeping, subsets
from games.core.types import Action

Odds: TypeAlias = Mapping[Dice, float]
Worth: TypeAlias = Mapping[Dice, float]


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


def worth_of(count: int, worth: Callable[[Dice], float]) -> Worth:
    return {dice: worth(dice) for dice in outcomes(count)}


class Plan:
    """The best play of throw-keep-throw. `stopping[n]` is the worth of ending with n throws left.

    Throwing several dice is throwing one after another, so a keep is worth the mean of the six keeps
    that are one die bigger. That makes a throw a few thousand additions.
    """

    def __init__(self, count: int, stopping: Sequence[Worth]) -> None:
        self._one_more = one_more(count)
        self._keeps = [stopping[0]]
        for stop in stopping[1:]:
            self._keeps.append({**self._thrown(self._chosen(self._keeps[-1])), **stop})

    def _chosen(self, keeps: Worth) -> Worth:
        """The worth of each throw to someone who keeps the best part of it."""
        best = dict(keeps)
        for kept, bigger in reversed(list(self._one_more.items())) if () in keeps else ():
            for dice in bigger:
                best[dice] = max(best[dice], best[kept])
        return best

    def _thrown(self, landed: Worth) -> Worth:
        worth = dict(landed)
        for kept, bigger in self._one_more.items():
            worth[kept] = sum(map(worth.__getitem__, bigger)) / len(FACES)
        return worth

    def worth(self, kept: Dice, left: int) -> float:
        """Of keeping these dice, with so many throws left. To keep them all is to stop."""
        return self._keeps[left][kept]

    def worths(self, dice: Dice, left: int) -> dict[Action, float]:
        """Of stopping with `dice`, and of each way to throw again."""
        return {
            keep_or_stop(kept, dice): self.worth(kept, left) for kept in (subsets(dice) if left else [dice])
        }

    def keep(self, dice: Dice, left: int) -> Dice:
        """The best dice to keep; among equals, the most."""
        return max(subsets(dice) if left else [dice], key=lambda kept: round(self.worth(kept, left), 12))


def endings(count: int, left: int, keep: Callable[[Dice, int], Dice], kept: Dice = ()) -> Odds:
    """The chance of ending with each throw, for someone who has kept `kept` and goes on by `keep`."""
    odds: Odds = {kept: 1.0}
    for later in reversed(range(left)):
        landed: dict[Dice, float] = defaultdict(float)
        for held, chance in odds.items():
            for thrown, likelihood in outcomes(count - len(held)).items():
                landed[joined(held, thrown)] += chance * likelihood
        chosen: dict[Dice, float] = defaultdict(float)
        for dice, chance in landed.items():
            chosen[keep(dice, later) if later else dice] += chance
        odds = chosen
    return odds


def keep_or_stop(kept: Dice, dice: Dice) -> Action:
    return STOP if kept == dice else keeping(kept)


def percent(chance: float) -> int:
    return round(100 * chance)
