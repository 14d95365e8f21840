from collections import Counter
from itertools import combinations
from random import Random

import pytest
from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

from bot.features.tournament.pairing.model import Outcome
from bot.features.tournament.pairing.swiss import next_round, sure_rounds
from tests.bot.series.pairing.playing import EVERY_COUNT, LARGER_SIZES, everyone_at, played


def most_meetings(outcomes):
    return max(Counter(pair for table, _ in outcomes for pair in combinations(sorted(table), 2)).values())


def byes(outcomes):
    return Counter(table[0] for table, _ in outcomes if len(table) == 1)


def seats(outcomes, entrant):
    return [table.index(entrant) for table, _ in outcomes if entrant in table and len(table) > 1]


def tournament(count, rounds, sizes=range(2, 3)):
    entrants, outcomes, rng = range(1, count + 1), [], Random(count)
    for _ in range(rounds):
        tables = next_round(entrants, outcomes, sizes)
        assert everyone_at(tables) == list(entrants)
        outcomes += played(tables, rng)
    return outcomes


def test_duels_of_every_size_have_no_repeat_no_second_bye_and_balanced_colours():
    for count in EVERY_COUNT:
        rounds = min(sure_rounds(count), 7 if count <= 24 or count == 127 else 2)
        outcomes = tournament(count, rounds)
        assert most_meetings(outcomes) == 1
        assert list(byes(outcomes).values()) == [1] * (rounds * (count % 2))
        for entrant in range(1, count + 1):
            colours = "".join(map(str, seats(outcomes, entrant)))
            assert abs(colours.count("0") - colours.count("1")) <= 2
            assert "000" not in colours and "111" not in colours


def test_there_is_no_round_once_everyone_has_met():
    assert next_round([1, 2, 3], tournament(3, 3)) == []


def test_a_late_entrant_plays_at_once_and_one_who_withdrew_does_not():
    tables = next_round([1, 2, 3, 5, 6, 7, 9], tournament(8, 2))
    assert everyone_at(tables) == [1, 2, 3, 5, 6, 7, 9]
    assert (9,) not in tables


def chess_points(outcomes):
    points = Counter()
    for table, places in outcomes:
        for entrant, place in zip(table, places, strict=True):
            points[entrant] += 0.5 if places == (1, 1) else place == 1
    return points


def by_fide_rules(count, outcomes, folder):
    """The next round according to py4swiss, which reads a tournament report file."""
    lines, points = ["XXR 99", "XXC white1"], chess_points(outcomes)
    for entrant in range(1, count + 1):
        line = f"001 {entrant:4}".ljust(80) + f"{points[entrant]:4.1f} {entrant:4}"
        for table, places in outcomes:
            if table == (entrant,):
                line += "  0000 - U"
            elif entrant in table:
                seat = table.index(entrant)
                line += f"  {table[1 - seat]:4} {'wb'[seat]} {'=' if places == (1, 1) else 2 - places[seat]}"
        lines.append(line)
    (folder / "event.trf").write_text("\n".join(lines))
    pairings = DutchEngine.generate_pairings(TrfParser.parse(folder / "event.trf", strict=True))
    return [(each.white, each.black) if each.black else (each.white,) for each in pairings]


@pytest.mark.parametrize("count", [8, 13, 20, 31])
def test_the_first_round_is_fides_and_later_ones_match_scores_as_closely(count, tmp_path):
    def spread(tables):
        points = chess_points(outcomes)
        return sum((points[table[0]] - points[table[-1]]) ** 2 for table in tables)

    entrants = range(1, count + 1)
    assert next_round(entrants, []) == by_fide_rules(count, [], tmp_path)
    for rounds in (1, 2, 3):
        outcomes = tournament(count, rounds)
        assert spread(next_round(entrants, outcomes)) <= spread(by_fide_rules(count, outcomes, tmp_path))


def test_larger_tables_of_every_size_fit_the_game_and_share_out_the_byes():
    for count in EVERY_COUNT[1:]:
        sizes = LARGER_SIZES[count % len(LARGER_SIZES)]
        outcomes = tournament(count, 3, sizes)
        assert all(len(table) in sizes or len(table) == 1 for table, _ in outcomes)
        rested = [byes(outcomes)[entrant] for entrant in range(1, count + 1)]
        assert max(rested) - min(rested) <= 1
        if count >= 32:
            assert most_meetings(outcomes) == 1
            assert max(Counter(seat for table, _ in outcomes for seat in enumerate(table)).values()) < 3


def test_the_winners_of_larger_tables_meet():
    outcomes = [Outcome(tuple(range(first, first + 4)), (1, 2, 3, 4)) for first in (0, 4, 8, 12)]
    assert sorted(next_round(range(16), outcomes, range(4, 5))[0]) == [0, 4, 8, 12]


def test_too_few_for_the_game_get_one_short_table():
    assert next_round([1, 2, 3], [], range(4, 5)) == [(1, 2, 3)]
