from fractions import Fraction

from bot.features.tournament.pairing.model import Outcome
from bot.features.tournament.pairing.standings import standings

WIN, DRAW = (1, 2), (1, 1)


def test_three_rounds_of_six_worked_by_hand():
    """Points: 1 has 2½, 2 and 3 have 2, 5 has 1½, 4 has 1 and 6 has none.

    2 met 5, 1 and 6, so Buchholz is 1½ + 2½ + 0 = 4. It drew, drew and won: Sonneborn-Berger ¾ + 1¼ = 2.
    3 met 6, 5 and 1, so Buchholz is also 4; it won, won and lost, which gives only 0 + 1½.
    """
    games = [
        *(((1, 4), WIN), ((5, 2), DRAW), ((3, 6), WIN)),
        *(((2, 1), DRAW), ((3, 5), WIN), ((4, 6), WIN)),
        *(((1, 3), WIN), ((2, 6), WIN), ((5, 4), WIN)),
    ]
    rows = standings([1, 3, 2, 4, 5, 6], [Outcome(*game) for game in games])
    assert [row[:5] for row in rows] == [
        (1, 1, 2.5, 5, 4),
        (2, 2, 2, 4, 2),
        (3, 3, 2, 4, 1.5),
        (4, 5, 1.5, 5, 2),
        (5, 4, 1, 4, 0),
        (6, 6, 0, 5, 0),
    ]


def test_a_larger_table_gives_the_share_of_opponents_beaten_and_level_entrants_share_a_place():
    rows = standings([1, 2, 3, 4], [Outcome((4, 3, 2, 1), (1, 2, 2, 4))])
    assert [row[:3] for row in rows] == [(1, 4, 1), (2, 2, 0.5), (2, 3, 0.5), (4, 1, 0)]
    assert rows[0].buchholz == rows[0].sonneborn_berger == Fraction(1, 3)


def test_a_bye_gives_a_point_and_a_forfeit_none_even_against_another():
    outcomes = [Outcome((1,), (1,)), Outcome((2, 3), (None, None)), Outcome((4, 5), (None, 1))]
    assert {row.entrant: row.points for row in standings(range(1, 6), outcomes)} == {
        1: 1,
        2: 0,
        3: 0,
        4: 0,
        5: 1,
    }
