"""Dividing entrants among tables, and giving them their seats."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice, permutations

from bot.features.tournament.pairing.model import Entrant, Table

BEST_SIZE = 4


def best_size(sizes: range) -> int:
    return min(max(BEST_SIZE, sizes[0]), sizes[-1])


def table_sizes(count: int, sizes: range) -> list[int]:
    """Tables that seat as many as can be, evenly and near the best size, the larger ones first.

    Too few entrants for the game get one short table, which computers must fill.
    """

    def drawback(tables: int) -> tuple[int, float]:
        playing = min(count, tables * sizes[-1])
        return count - playing, abs(playing / tables - best_size(sizes))

    tables = min(range(1, count // sizes[0] + 1), key=drawback, default=1)
    return shared_out(min(count, tables * sizes[-1]), tables)


def shared_out(total: int, parts: int) -> list[int]:
    return [total // parts + (part < total % parts) for part in range(parts)]


def cut(order: Iterable[Entrant], layout: Iterable[int]) -> list[Table]:
    """The first entrants at the first table, and so on."""
    queue = iter(order)
    return [tuple(islice(queue, size)) for size in layout]


def meetings(tables: Iterable[Table]) -> Counter[tuple[Entrant, Entrant]]:
    """How often each pair has shared a table, under both of its orders."""
    return Counter(pair for table in tables for pair in permutations(table, 2))


def seats_taken(tables: Iterable[Table]) -> Counter[tuple[Entrant, int]]:
    return Counter(
        (entrant, seat) for table in tables if len(table) > 1 for seat, entrant in enumerate(table)
    )


def seated(table: Table, taken: Counter[tuple[Entrant, int]]) -> Table:
    """The order that gives its entrants the seats which they have had least."""
    return min(
        permutations(table),
        key=lambda order: sum(taken[entrant, seat] ** 2 for seat, entrant in enumerate(order)),
    )
