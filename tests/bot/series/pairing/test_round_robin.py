from collections import Counter
from itertools import chain, combinations

import pytest

from bot.features.tournament.pairing.round_robin import schedule
from tests.bot.series.pairing.playing import EVERY_COUNT, LARGER_SIZES, everyone_at


def pairs_of(rounds):
    return Counter(pair for table in chain(*rounds) for pair in combinations(sorted(table), 2))


def test_six_play_by_the_berger_table():
    assert schedule([1, 2, 3, 4, 5, 6]) == [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
        [(6, 5), (1, 4), (2, 3)],
        [(3, 6), (4, 2), (5, 1)],
    ]


def test_in_duels_of_every_size_all_meet_once_with_balanced_colours():
    for count in EVERY_COUNT:
        rounds = schedule(range(count))
        assert sorted(tuple(sorted(table)) for table in chain(*rounds)) == list(combinations(range(count), 2))
        assert all(len(set(chain(*tables))) == count - count % 2 for tables in rounds)
        firsts = Counter(first for first, _ in chain(*rounds))
        assert all(abs(2 * firsts[entrant] - (count - 1)) <= 1 for entrant in range(count))


@pytest.mark.parametrize("count", [*range(4, 33), 63, 128])
def test_at_larger_tables_all_play_equally_often_and_meet_evenly(count):
    for sizes in LARGER_SIZES if count < 14 else [LARGER_SIZES[count % len(LARGER_SIZES)]]:
        rounds = schedule(range(count), sizes)
        assert all(len(table) in sizes for table in chain(*rounds))
        assert all(len(set(chain(*tables))) == len(everyone_at(tables)) for tables in rounds)
        matches = Counter(chain(*chain(*rounds)))
        assert len({matches[entrant] for entrant in range(count)}) == 1
        pairs, possible = pairs_of(rounds), count * (count - 1) / 2
        assert len(pairs) >= 0.8 * possible
        assert max(pairs.values()) <= pairs.total() / possible + 2
