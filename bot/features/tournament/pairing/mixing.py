"""Swapping entrants between tables, so that fewer of them meet again."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.features.tournament.pairing.model import Table


class Meetings:
    """How often each pair of the entrants numbered from 0 to `count` - 1 has shared a table."""

    def __init__(self, count: int) -> None:
        self.met: NDArray[np.int64] = np.zeros((count, count), np.int64)

    def add(self, tables: Sequence[Table], times: int = 1) -> None:
        for table in tables:
            self.met[np.ix_(table, table)] += times
        np.fill_diagonal(self.met, 0)

    def mixed(self, tables: Sequence[Table]) -> list[Table]:
        """Make the swap that saves most repeats, the shortest of equals, until none saves any."""
        order = np.concatenate(tables)
        starts = np.cumsum([0, *map(len, tables[:-1])])
        table_at = np.repeat(np.arange(len(tables)), list(map(len, tables)))
        spots = np.arange(len(order))
        distance, apart = abs(spots[:, None] - spots), table_at[:, None] != table_at
        # Squared, so that a third meeting is worse than two second ones.
        met = self.met[np.ix_(order, order)] ** 2
        while True:
            # Row i, column j: the repeats that the entrant at spot i would have at the table of spot j.
            repeats = np.add.reduceat(met, starts, axis=1)[:, table_at]
            leaving = repeats.diagonal()[:, None] - repeats + met
            merit = ((leaving + leaving.T) * len(order) - distance) * apart
            pair = list(divmod(int(merit.argmax()), len(order)))
            if merit[pair[0], pair[1]] <= 0:
                return [tuple(table.tolist()) for table in np.split(order, starts[1:])]
            order[pair], met[pair] = order[pair[::-1]], met[pair[::-1]]
            met[:, pair] = met[:, pair[::-1]]
