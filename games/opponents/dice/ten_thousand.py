"""Dice 10,000: one turn is solved exactly, for points or for the chance of reaching the target first."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from games.core.dice import keeping
from games.core.types import ROLL, Action, Seat
from games.dice.ten_thousand import BANK, DICE, FIRST_BANK, TARGET, Aside, State, takings
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import outcomes, percent

UNIT = 50
"""Every score is a multiple of this."""
HORIZON = 120
"""A race is followed for so many turns."""


class Gain(NamedTuple):
    points: int
    aside: Aside


def _plain(aside: Aside) -> Aside:
    """The same for every set of dice that leaves the same prospects."""
    return Aside((0,) * len(aside.dice), aside.alike)


@lru_cache(maxsize=64)
def _throws(aside: Aside, choosing: bool) -> Mapping[tuple[Gain, ...], float]:
    """The chance of each choice of gains that a throw can give, the greatest gain first."""
    odds: dict[tuple[Gain, ...], float] = defaultdict(float)
    for thrown, chance in outcomes(DICE - len(aside.dice)).items():
        ways = takings(aside, thrown)[: None if choosing else 1]
        odds[tuple(Gain(way.points, _plain(way.aside)) for way in ways)] += chance
    return dict(odds)


class Solver:
    """The best play of a turn, given the `worth` of banking so many points, where 0 is a lost turn."""

    def __init__(self, worth: Callable[[int], float], least: int, enough: int, choosing: bool) -> None:
        self.worth, self.least, self.enough, self.choosing = worth, least, enough, choosing
        self._known: dict[Gain, float] = {}

    def throwing(self, held: Gain) -> float:
        if held not in self._known:
            mean = 0.0
            for gains, chance in _throws(held.aside, self.choosing).items():
                mean += chance * self.best(held.points, gains)[0]
            self._known[held] = mean
        return self._known[held]

    def best(self, points: int, gains: Sequence[Gain]) -> tuple[float, int | None]:
        """The worth of a throw, and which of its gains to throw on with, if any."""
        if not gains:
            return self.worth(0), None
        most = points + gains[0].points
        best: tuple[float, int | None] = (self.worth(most) if most >= self.least else -1, None)
        for index, gain in enumerate(gains if most < max(self.enough, self.least) else ()):
            if (worth := self.throwing(Gain(points + gain.points, gain.aside))) > best[0]:
                best = worth, index
        return best

    def endings(self) -> tuple[Mapping[int, float], Mapping[int, float]]:
        """The chance that a turn banks, and that it loses, each number of points."""
        banked: dict[int, float] = defaultdict(float)
        lost: dict[int, float] = defaultdict(float)
        reached: dict[int, dict[Aside, float]] = defaultdict(lambda: defaultdict(float), {0: {Aside(): 1.0}})
        while reached:
            points = min(reached)
            for aside, before in reached.pop(points).items():
                for gains, chance in _throws(aside, self.choosing).items():
                    index = self.best(points, gains)[1]
                    if index is not None:
                        reached[points + gains[index].points][gains[index].aside] += before * chance
                    elif gains:
                        banked[points + gains[0].points] += before * chance
                    else:
                        lost[points] += before * chance
        return banked, lost


@lru_cache(maxsize=4)
def for_points(opened: bool, choosing: bool) -> Solver:
    return Solver(float, 0 if opened else FIRST_BANK, TARGET, choosing)


@lru_cache(maxsize=4)
def _unfinished(target: int, choosing: bool) -> Sequence[Sequence[float]]:
    """By score in units and then by turns, the chance that play for points is still short of the target."""
    import numpy as np  # Here, so that `easy` never waits for it.

    size = target // UNIT
    moves = np.zeros((size, size))
    endings = {opened: for_points(opened, choosing).endings() for opened in (False, True)}
    for start in range(size):
        banked, lost = endings[start > 0]
        # Points that would have been enough are banked, and never lost.
        enough = max(target - start * UNIT, 0 if start else FIRST_BANK)
        moves[start, start] = sum(chance for points, chance in lost.items() if points < enough)
        for points, chance in banked.items():
            if points < enough:
                moves[start, start + points // UNIT] += chance
    short = [np.ones(size)]
    for _ in range(HORIZON):
        short.append(moves @ short[-1])
    table: list[list[float]] = np.transpose(short).tolist()
    return table


@lru_cache(maxsize=8)
def _for_the_win(scores: tuple[int, ...], seat: Seat, target: int, choosing: bool) -> Solver:
    """After this turn everybody is taken to play for points, and the others throw first."""
    short, score = _unfinished(target, choosing), scores[seat]
    rivals = [short[other // UNIT] for index, other in enumerate(scores) if index != seat]
    # Alone, every turn costs the same, so the best play is the one that takes fewest on average.
    clock = [1 - turn / HORIZON for turn in range(HORIZON + 1)]
    all_short = [prod(chances) for chances in zip(*rivals, strict=True)] if rivals else clock

    @lru_cache(maxsize=TARGET // UNIT)
    def winning(points: int) -> float:
        if score + points >= target:
            return 1.0
        own = short[(score + points) // UNIT]
        return sum((own[turn - 1] - own[turn]) * all_short[turn] for turn in range(1, HORIZON + 1))

    return Solver(winning, 0 if score else FIRST_BANK, target - score, choosing)


def _solved(state: State, solver: Solver) -> tuple[Action, float]:
    ways = state.takings
    worth, index = solver.best(state.points, [Gain(way.points, _plain(way.aside)) for way in ways])
    return BANK if index is None else keeping(ways[index].dice), worth


def _wins(state: State) -> bool:
    return state.may_bank and state.scores[state.seat] + state.at_stake >= state.target


def easy(decision: Decision[State]) -> Choice:
    """Banks as soon as it has 200 points, even with all five dice to throw."""
    state = decision.view
    if ROLL in decision.legal:
        return Choice(ROLL)
    banks = _wins(state) or (state.may_bank and state.at_stake >= 200)
    return Choice(BANK if banks else keeping(state.takings[0].dice))


def normal(decision: Decision[State]) -> Choice:
    """Takes every scoring die, and throws on by a rule of thumb for each number of dice."""
    state = decision.view
    if ROLL in decision.legal:
        return Choice(ROLL)
    taking = state.takings[0]
    enough = (2_000, 600, 250, 150, 150)[len(taking.aside.dice)]
    banks = _wins(state) or (state.may_bank and state.at_stake >= enough)
    return Choice(BANK if banks else keeping(taking.dice))


def hard(decision: Decision[State]) -> Choice:
    state = decision.view
    if ROLL in decision.legal:
        return Choice(ROLL)
    action, chance = _solved(state, _for_the_win(state.scores, decision.seat, state.target, state.choosing))
    if len(state.scores) == 1:
        return Choice(action, "fewest-turns")
    return Choice(action, "dice-match-odds", {"percent": percent(chance)})


def worths(decision: Decision[State]) -> dict[Action, float]:
    """Each action's chance of winning. Alone, it is the share of `HORIZON` turns that will be left."""
    state = decision.view
    solver = _for_the_win(state.scores, decision.seat, state.target, state.choosing)
    throws = {
        keeping(way.dice): solver.throwing(Gain(state.points + way.points, _plain(way.aside)))
        for way in state.takings
    }
    return {BANK: solver.worth(state.at_stake), **throws} if state.may_bank else throws


OPPONENT = Opponent(easy, normal, hard)
