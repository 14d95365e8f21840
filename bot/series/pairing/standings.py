"""Points and tie-breaks, which at a table of two are those of chess."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.series.pairing.model import Entrant, Outcome


class Standing(NamedTuple):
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


def _shares(outcomes: Sequence[Outcome]) -> Iterator[tuple[Entrant, list[tuple[Entrant, int]]]]:
    """For each seat of each match, its opponents and the half points that it took from them."""
    for table, places in outcomes:
        seats = list(zip(table, places, strict=True))
        for entrant, own in seats if len(seats) > 1 else ():
            yield entrant, [(other, _share(own, place)) for other, place in seats if other != entrant]


def points_of(outcomes: Sequence[Outcome]) -> defaultdict[Entrant, Fraction]:
    """A match gives the share of its opponents that an entrant beat, with half for a draw. A bye gives 1."""
    points: defaultdict[Entrant, Fraction] = defaultdict(Fraction)
    for table, places in outcomes:
        if len(table) == 1 and places[0] is not None:
            points[table[0]] += 1
    for entrant, shares in _shares(outcomes):
        points[entrant] += Fraction(sum(share for _, share in shares), 2 * len(shares))
    return points


def standings(entrants: Sequence[Entrant], outcomes: Sequence[Outcome]) -> list[Standing]:
    """By points, then Buchholz, then Sonneborn-Berger. Those level on all three share a place."""
    points = points_of(outcomes)
    buchholz: defaultdict[Entrant, Fraction] = defaultdict(Fraction)
    berger: defaultdict[Entrant, Fraction] = defaultdict(Fraction)
    for entrant, shares in _shares(outcomes):
        for other, share in shares:
            buchholz[entrant] += points[other] / len(shares)
            berger[entrant] += points[other] * share / (2 * len(shares))
    marks = {entrant: (points[entrant], buchholz[entrant], berger[entrant]) for entrant in entrants}
    rows: list[Standing] = []
    for place, entrant in enumerate(sorted(entrants, key=marks.__getitem__, reverse=True), 1):
        is_level = rows and marks[rows[-1].entrant] == marks[entrant]
        rows.append(Standing(rows[-1].place if is_level else place, entrant, *marks[entrant]))
    return rows
