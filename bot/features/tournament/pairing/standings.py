"""Points and tie-breaks, which at a table of two are those of chess."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple, TypeAlias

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
    """The points of the opponents. At a larger table their mean counts, and a bye adds nothing."""
    sonneborn_berger: Fraction
    """The same, in full for those beaten and by half for those drawn with."""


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
    """By points, then Buchholz, then Sonneborn-Berger. Those level on all three share a place."""
    parts = _parts(outcomes, shares := _shares(outcomes))
    buchholz: Counter[Entrant] = Counter()
    berger: Counter[Entrant] = Counter()
    for entrant, other, share, weight in shares:
        buchholz[entrant] += parts[other] * 2 * weight
        berger[entrant] += parts[other] * share * weight
    marks = {
        each: (
            Fraction(parts[each], _PARTS),
            Fraction(buchholz[each], _PARTS**2),
            Fraction(berger[each], _PARTS**2),
        )
        for each in entrants
    }
    rows: list[Ranking] = []
    for place, entrant in enumerate(sorted(entrants, key=marks.__getitem__, reverse=True), 1):
        is_level = rows and marks[rows[-1].entrant] == marks[entrant]
        rows.append(Ranking(rows[-1].place if is_level else place, entrant, *marks[entrant]))
    return rows
