"""Swiss rounds: entrants on like scores meet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from bot.features.tournament.pairing.model import DUEL, Entrant, Outcome, Table
from bot.features.tournament.pairing.standings import points_of
from bot.features.tournament.pairing.tables import cut, meetings, seated, seats_taken, table_sizes

_STEP = 10**7
"""Each aim of a pairing outweighs all the lesser ones of a whole round."""
_MUST = 3


def sure_rounds(count: int) -> int:
    """How many rounds of duels can be paired whatever the results (by Dirac's theorem). More often can."""
    return (count + 1) // 2


def next_round(entrants: Sequence[Entrant], outcomes: Sequence[Outcome], sizes: range = DUEL) -> list[Table]:
    """The tables from the top down, and then the byes. Empty if no duels are left without a repeat.

    `entrants` are those who play this round, so add a late one and leave out one who has withdrawn.
    `outcomes` are all so far in the order of play, byes included.
    """
    if len(entrants) < 2:
        return []
    points, earlier = points_of(outcomes), [outcome.table for outcome in outcomes]
    order = sorted(entrants, key=lambda entrant: -points[entrant])
    return _duels(order, points, earlier) if sizes == DUEL else _larger_tables(order, earlier, sizes)


class _Wish(NamedTuple):
    """The seat that an entrant is due."""

    strength: int
    seat: int | None


def _wish(seats: Sequence[int]) -> _Wish:
    if not seats:
        return _Wish(0, None)
    surplus = seats.count(0) - seats.count(1)
    if abs(surplus) > 1:
        return _Wish(_MUST + 1, int(surplus > 0))
    if len(seats) > 1 and seats[-1] == seats[-2]:
        return _Wish(_MUST, 1 - seats[-1])
    return _Wish(2, int(surplus > 0)) if surplus else _Wish(1, 1 - seats[-1])


def _duels(order: list[Entrant], points: Mapping[Entrant, Fraction], earlier: list[Table]) -> list[Table]:
    """A weighted matching of the ranks in `order`. One more rank stands for the bye."""
    import rustworkx

    met, bye = meetings(earlier), len(order)
    seats: dict[Entrant, list[int]] = {entrant: [] for entrant in order}
    for table in earlier:
        for seat, entrant in enumerate(table if len(table) > 1 else ()):
            seats.get(entrant, []).append(seat)
    wishes = [_wish(seats[entrant]) for entrant in order]
    halves = [int(2 * points[entrant]) for entrant in order]
    level = Counter(halves)

    def cost(high: int, low: int) -> int:
        """Colours that must be given, then like scores, then other colours, then top half against bottom."""
        clash = min(wishes[high].strength, wishes[low].strength) * (wishes[high].seat == wishes[low].seat)
        gap = halves[high] - halves[low]
        stride = 1 if gap else level[halves[high]] // 2
        return (((clash >= _MUST) * _STEP + gap**2) * _STEP + clash) * _STEP + (low - high - stride) ** 2

    costs = {
        pair: cost(*pair)
        for pair in combinations(range(bye), 2)
        if (order[pair[0]], order[pair[1]]) not in met
    }
    for rank, entrant in enumerate(order if bye % 2 else ()):
        if (entrant,) not in earlier:
            # The lowest score sits out, but not a newcomer, who has yet to play.
            gap = halves[rank] - halves[-1] if seats[entrant] else halves[0] + 1
            costs[rank, bye] = (gap * _STEP**2 + bye - rank) * 1000
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(*pair, _STEP**4 - cost) for pair, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(order):
        return []
    pairs = sorted(map(sorted, matching))
    duels = [
        _coloured((order[high], order[low]), wishes[high], wishes[low], board)
        for board, (high, low) in enumerate(pair for pair in pairs if bye not in pair)
    ]
    return [*duels, *((order[high],) for high, low in pairs if low == bye)]


def _coloured(pair: Table, high: _Wish, low: _Wish, board: int) -> Table:
    """The stronger wish is granted, or else that of the higher entrant. With none, the boards alternate."""
    if low.strength > high.strength:
        return pair if low.seat else pair[::-1]
    return pair[::-1] if (board % 2 if high.seat is None else high.seat) else pair


def _larger_tables(order: list[Entrant], earlier: list[Table], sizes: range) -> list[Table]:
    """Nobody has a second bye before all have had one."""
    from bot.features.tournament.pairing.mixing import Meetings

    layout, byes = table_sizes(len(order), sizes), Counter(earlier)
    from_the_bottom = order[::-1]
    resting = sorted(from_the_bottom, key=lambda entrant: byes[entrant,])[: len(order) - sum(layout)]
    playing = [entrant for entrant in order if entrant not in resting]
    rank = {entrant: rank for rank, entrant in enumerate(playing)}
    met, taken = Meetings(len(playing)), seats_taken(earlier)
    met.add([tuple(rank[entrant] for entrant in table if entrant in rank) for table in earlier])
    tables = met.mixed(cut(range(len(playing)), layout))
    return [
        *(seated(tuple(playing[rank] for rank in table), taken) for table in tables),
        *((entrant,) for entrant in resting),
    ]
