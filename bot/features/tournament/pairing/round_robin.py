"""Schedules in which everyone meets everyone, as nearly as the tables allow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from bot.features.tournament.pairing.model import DUEL, Entrant, Table
from bot.features.tournament.pairing.tables import cut, meetings, seated, seats_taken, table_sizes

_PASSES = 3


def schedule(entrants: Sequence[Entrant], sizes: range = DUEL) -> list[list[Table]]:
    """The tables of every round. All play equally often, so sitting out is no bye and is not listed."""
    rounds = _berger(len(entrants)) if sizes == DUEL else _larger_tables(len(entrants), sizes)
    return [[tuple(entrants[number] for number in table) for table in tables] for tables in rounds]


def _berger(count: int) -> list[list[Table]]:
    """The last entrant stays put, and the others turn by half a circle each round."""
    boards = (count + 1) // 2
    last = 2 * boards - 1
    rounds = []
    for number in range(last):
        first = number * boards % last
        top: list[Table] = [(last, first) if number % 2 else (first, last)] if last < count else []
        rounds.append(top + [((first + board) % last, (first - board) % last) for board in range(1, boards)])
    return rounds


@lru_cache(maxsize=32)
def _larger_tables(count: int, sizes: range) -> list[list[Table]]:
    """Enough matches that all could meet. Each round is mixed against the others, a few times over."""
    from bot.features.tournament.pairing.mixing import Meetings

    layout = table_sizes(count, sizes)
    size, seats = layout[-1], sum(layout)
    matches = ceil((count - 1) / (size - 1))
    while seats < count and count * matches % size:
        matches += 1
    met, rounds = Meetings(count), []
    for playing in _line_ups(count, seats, matches):
        rounds.append(met.mixed([table for table in cut(playing, layout) if table]))
        met.add(rounds[-1])
    for number in list(range(len(rounds))) * _PASSES:
        met.add(rounds[number], -1)
        rounds[number] = met.mixed(rounds[number])
        met.add(rounds[number])
    taken: Counter[tuple[Entrant, int]] = Counter()
    for tables in rounds:
        tables[:] = [seated(table, taken) for table in tables]
        taken.update(seats_taken(tables))
    return rounds


def _line_ups(count: int, seats: int, matches: int) -> Iterator[list[Entrant]]:
    """Who plays in each round. Those who have played most sit out, in ever different company."""
    left = dict.fromkeys(range(count), matches)
    together: Counter[tuple[Entrant, Entrant]] = Counter()
    while playing := [entrant for entrant in left if left[entrant]]:
        resting: list[Entrant] = []
        while len(playing) > seats:
            _, _, entrant = min(
                (left[each], sum(together[each, other] for other in resting), each) for each in playing
            )
            resting.append(entrant)
            playing.remove(entrant)
        together.update(meetings([tuple(resting)]))
        left |= {entrant: left[entrant] - 1 for entrant in playing}
        yield playing
