"""Which picture shows a tournament, and what goes into it."""

from collections.abc import Sequence
from operator import attrgetter

from bot.features.tournament.model import Fixture, System, Tournament
from bot.features.tournament.pairing.model import DUEL
from bot.features.tournament.pairing.standings import Ranking
from bot.features.tournament.screens.names import points_text
from bot.screens.words import Words
from rendering import theme
from rendering import tournament as art
from rendering.registry import Drawing, sketch

MOST_ROWS, MOST_COLUMNS = 13, 9
MOST_BRACKET_HEATS = 8


def drawing_of(
    tournament: Tournament, rows: Sequence[Ranking], names: Sequence[str], words: Words
) -> Drawing:
    if tournament.system is System.KNOCKOUT:
        return _knockout(tournament, [art.Side(seed, name) for seed, name in enumerate(names, 1)])
    shown = [row.entrant for row in rows[:MOST_ROWS]]
    own = _begun_by(tournament, shown)
    over, heads = "", []
    if tournament.system is System.SWISS:
        rounds = range(1, max(tournament.round, min(tournament.last_round, MOST_COLUMNS)) + 1)[-MOST_COLUMNS:]
        heads = [words("tournament-round-short", round=number) for number in rounds]
        found = [
            [next((each for each in line if each.round == number), None) for number in rounds] for line in own
        ]
    elif tournament.table_sizes == DUEL and len(rows) <= MOST_COLUMNS:
        heads = [str(number) for number in range(1, len(shown) + 1)]
        found = [
            [next((each for each in line if other in each.table), None) for other in shown] for line in own
        ]
    else:
        # Too many opponents to have a column each, and its rounds are played in no fixed order.
        over, columns = words("tournament-latest"), min(tournament.last_round, MOST_COLUMNS)
        found = [[*line[-columns:], *[None] * (columns - len(line))] for line in own]
    grid = [
        art.Row(
            art.Side(number, names[row.entrant]),
            [_cell(each, row.entrant) for each in line],
            points_text(row.points),
        )
        for number, (row, line) in enumerate(zip(rows, found, strict=False), 1)
    ]
    is_square = tournament.system is System.ROUND_ROBIN and not over
    return sketch(
        art.cross_table, heads or [over], grid, words("tournament-points-short"), is_square=is_square
    )


def _begun_by(tournament: Tournament, sides: Sequence[int]) -> list[list[Fixture]]:
    """Each side's fixtures that have begun, the earliest first."""
    own: dict[int, list[Fixture]] = {side: [] for side in tournament.sides}
    for fixture in tournament.fixtures:
        if fixture.last_moment:
            for side in fixture.table:
                own[side].append(fixture)
    return [sorted(own[side], key=attrgetter("last_moment")) for side in sides]


def _cell(fixture: Fixture | None, side: int) -> art.Cell:
    """The points of a duel, or the place at a larger table."""
    if fixture is None:
        return art.Cell()
    if not fixture.places:
        return art.Cell("…", theme.SKY)
    place = fixture.places[fixture.table.index(side)]
    if place is None:
        return art.Cell("–", art.LOST)
    if len(fixture.table) > 2:
        return art.Cell(
            f"{place}.", art.WON if place == 1 else art.LOST if place == len(fixture.table) else art.LEVEL
        )
    if fixture.places == (1, 1):
        return art.Cell("½", art.LEVEL)
    return art.Cell("1", art.WON) if place == 1 else art.Cell("0", art.LOST)


def _knockout(tournament: Tournament, sides: Sequence[art.Side]) -> Drawing:
    boards, left = tournament.boards, tournament.sides_left

    def slots(fixture: Fixture, later: set[int]) -> list[art.Slot]:
        through = later.union(fixture.heat.going_on(left))
        return [art.Slot(sides[side], side in through if fixture.places else None) for side in fixture.table]

    seated = [{side for fixture in each.values() for side in fixture.table} for each in boards]
    rounds = [
        [slots(fixture, later) for fixture in each.values()]
        for each, later in zip(boards, [*seated[1:], set()], strict=True)
    ]
    if tournament.table_sizes != DUEL or len(rounds[-1]) > MOST_BRACKET_HEATS:
        return sketch(
            art.tables, [heat for heat in rounds[-1] if heat[1:]] or [heat for heat in rounds[-1] if heat]
        )
    while len(last := rounds[-1]) > 1:
        feeding = zip(last[::2], last[1::2], strict=True)
        rounds.append(
            [[art.Slot(slot.side) for slot in upper + lower if slot.is_through] for upper, lower in feeding]
        )
    fitting = [heats for heats in rounds if len(heats) <= MOST_BRACKET_HEATS]
    return sketch(art.bracket, fitting, is_won=bool(tournament.medallists(1)))
