"""Points and tie-breaks at tables of any size, and which tie-breaks have decided a place."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import groupby, permutations
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from bot.features.tournament.pairing.model import Entrant, Outcome

_PARTS = 120
"""Of a point. Every share at a table of up to seven is a whole number of them, and those add up quickly."""

_Share: TypeAlias = tuple[Entrant, Entrant, int, int]
"""An entrant, an opponent, the half points taken from them, and the parts that each of those is worth."""


class Ranking(NamedTuple):
    place: int
    entrant: Entrant
    points: Fraction
    buchholz: Fraction
    """The points of the opponents. At a larger table their mean counts."""
    sonneborn_berger: Fraction
    """The same, in full for those beaten and by half for those drawn with."""
    direct_encounter: int = 0
    """The rank among those on the same points, by their games with each other; 0 if those settle nothing."""


class TieBreak(StrEnum):
    """Each is a field of `Ranking`."""

    BUCHHOLZ = "buchholz"
    SONNEBORN_BERGER = "sonneborn_berger"
    DIRECT_ENCOUNTER = "direct_encounter"


def _share(own: int | None, other: int | None) -> int:
    """In half points."""
    if own is None:
        return 0
    return 2 if other is None or own < other else int(own == other)


def _shares(outcomes: Sequence[Outcome]) -> list[_Share]:
    return [
        (table[own], table[other], _share(places[own], places[other]), _PARTS // (2 * len(table) - 2))
        for table, places in outcomes
        for own, other in permutations(range(len(table)), 2)
    ]


def _parts(outcomes: Sequence[Outcome], shares: Sequence[_Share]) -> Counter[Entrant]:
    parts: Counter[Entrant] = Counter()
    for table, places in outcomes:
        if len(table) == 1 and places[0] is not None:
            parts[table[0]] += _PARTS
    for entrant, _, share, weight in shares:
        parts[entrant] += share * weight
    return parts


def points_of(outcomes: Sequence[Outcome]) -> defaultdict[Entrant, Fraction]:
    """A match gives the share of its opponents that an entrant beat, with half for a draw. A bye gives 1."""
    parts = _parts(outcomes, _shares(outcomes))
    return defaultdict(Fraction, {entrant: Fraction(each, _PARTS) for entrant, each in parts.items()})


def standings(entrants: Sequence[Entrant], outcomes: Sequence[Outcome]) -> list[Ranking]:
    """By points, then Buchholz, then Sonneborn-Berger. A bye adds nothing to either."""
    parts = _parts(outcomes, shares := _shares(outcomes))
    buchholz: Counter[Entrant] = Counter()
    berger: Counter[Entrant] = Counter()
    for entrant, other, share, weight in shares:
        buchholz[entrant] += parts[other] * 2 * weight
        berger[entrant] += parts[other] * share * weight
    rows = (
        Ranking(
            0,
            each,
            Fraction(parts[each], _PARTS),
            Fraction(buchholz[each], _PARTS**2),
            Fraction(berger[each], _PARTS**2),
        )
        for each in entrants
    )
    return in_order(rows, lambda row: (row.points, row.buchholz, row.sonneborn_berger))


def in_order(rows: Iterable[Ranking], merit: Callable[[Ranking], Any]) -> list[Ranking]:
    """The best first, each with its place. Those who are level share one."""
    placed: list[Ranking] = []
    for _, level in groupby(sorted(rows, key=merit, reverse=True), merit):
        place = len(placed) + 1
        placed += [row._replace(place=place) for row in level]
    return placed


def deciding(rows: Sequence[Ranking], tie_breaks: Sequence[TieBreak]) -> dict[Entrant, list[TieBreak]]:
    """For each entrant, the tie-breaks that part them from others who were level until then."""
    found: dict[Entrant, list[TieBreak]] = {row.entrant: [] for row in rows}
    for index, tie_break in enumerate(tie_breaks):
        for _, group in groupby(rows, attrgetter("points", *tie_breaks[:index])):
            level = list(group)
            if getattr(level[0], tie_break) != getattr(level[-1], tie_break):
                for row in level:
                    found[row.entrant].append(tie_break)
    return found
