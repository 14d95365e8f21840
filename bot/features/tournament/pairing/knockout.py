"""Knockouts: each table sends its best on, until one table is left."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from bot.features.tournament.pairing.model import DUEL, Entrant, Places, Table
from bot.features.tournament.pairing.tables import best_size, seated, seats_taken, shared_out, table_sizes


class Heat(NamedTuple):
    """A table of a knockout. One that holds nobody keeps its place in the bracket."""

    table: Table
    through: int = 1
    """How many go on."""
    places: Places = ()
    """Filled in by the caller once the match is over. A bye needs none."""

    @property
    def placed(self) -> dict[Entrant, int]:
        """Without those who forfeited."""
        places = self.places if len(self.table) > 1 else (1,) * len(self.table)
        return {entrant: place for entrant, place in zip(self.table, places, strict=True) if place}

    @property
    def must_replay(self) -> bool:
        """Whether a draw leaves it open who goes on."""
        places = sorted(self.placed.values())
        return len(places) > self.through and places[self.through - 1] == places[self.through]

    def replayed(self) -> "Heat":
        """The same table with the seats moved on by one."""
        return Heat((*self.table[1:], self.table[0]), self.through)

    def going_on(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        """The best first. A draw that is not replayed goes to the higher seed."""
        placed = self.placed
        seeds = {entrant: entrants.index(entrant) for entrant in placed if entrant in entrants}
        # The place of one who has withdrawn stays empty.
        best = sorted(placed, key=lambda entrant: (placed[entrant], seeds.get(entrant, inf)))[: self.through]
        return [entrant for entrant in best if entrant in seeds]


def next_round(
    entrants: Sequence[Entrant], rounds: Sequence[Sequence[Heat]], sizes: range = DUEL
) -> list[Heat]:
    """The heats after the finished `rounds`, or none when it is over. Leave out whoever has withdrawn.

    In duels, heats 2n and 2n + 1 of a round feed heat n of the next.
    """
    if not rounds:
        heats = _bracket(entrants) if sizes == DUEL else _larger_tables(entrants, sizes)
        return heats if len(entrants) > 1 else []
    best = [heat.going_on(entrants) for heat in rounds[-1]]
    if sum(map(len, best)) < 2:
        return []
    if sizes == DUEL:
        heats = [Heat((*upper, *lower)) for upper, lower in zip(best[::2], best[1::2], strict=True)]
    else:
        rank = {entrant: rank for table in best for rank, entrant in enumerate(table)}
        heats = _larger_tables(sorted(filter(rank.__contains__, entrants), key=rank.__getitem__), sizes)
    taken = seats_taken(heat.table for earlier in rounds for heat in earlier)
    return [heat._replace(table=seated(heat.table, taken)) for heat in heats]


def _bracket(entrants: Sequence[Entrant]) -> list[Heat]:
    """The top seeds get the byes, and meet as late as can be."""
    seeds = [0, 1]
    while len(seeds) < len(entrants):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [Heat(tuple(entrants[seed] for seed in pair if seed < len(entrants))) for pair in pairs]


def _larger_tables(order: Sequence[Entrant], sizes: range) -> list[Heat]:
    if len(order) <= sizes[-1]:
        return [Heat(tuple(order))]
    layout = table_sizes(len(order), sizes)
    if len(sizes) > 1 and sum(layout) == len(order):
        return [Heat(table, (len(table) + 1) // 2) for table in _snaked(order, len(layout))]
    # The top seeds sit out, and just enough drop out for every later table to be full.
    size = left = best_size(sizes)
    while 2 * left < len(order):
        left *= 2
    dropping = len(order) - left
    count = min(len(order) // size, max(1, dropping // (size // 2)))
    byes = len(order) - count * size
    tables = zip(_snaked(order[byes:], count), shared_out(dropping, count), strict=True)
    return [
        *(Heat((entrant,)) for entrant in order[:byes]),
        *(Heat(table, size - out) for table, out in tables),
    ]


def _snaked(order: Sequence[Entrant], count: int) -> list[Table]:
    """Dealt to the tables back and forth, which makes them equally strong."""
    turns = [*range(count), *reversed(range(count))]
    return [
        tuple(entrant for rank, entrant in enumerate(order) if turns[rank % len(turns)] == table)
        for table in range(count)
    ]


def final_places(entrants: Sequence[Entrant], rounds: Sequence[Sequence[Heat]]) -> dict[Entrant, int]:
    """By the last of the finished `rounds` that each reached, and then by how they did in it."""
    marks: dict[Entrant, tuple[int, bool, float]] = {}
    for number, heats in enumerate(rounds):
        for heat in heats:
            placed, best = heat.placed, heat.going_on(entrants)
            marks |= {entrant: (number, entrant in best, -placed.get(entrant, inf)) for entrant in heat.table}
    order = sorted(marks.values(), reverse=True)
    return {entrant: 1 + order.index(mark) for entrant, mark in marks.items()}
