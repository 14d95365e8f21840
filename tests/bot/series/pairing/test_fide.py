"""FIDE's tie-breaks, worked by hand from articles 6, 15 and 16 of C.07, and the report file."""

from datetime import date

from bot.features.tournament.pairing import fide
from bot.features.tournament.pairing.model import Outcome
from bot.features.tournament.pairing.standings import TieBreak, deciding
from bot.features.tournament.screens import trf

WIN, DRAW, FORFEIT, BYE = (1, 2), (1, 1), (1, None), (1,)
A, B, C, D, E = range(5)


def outcomes(*games):
    return [Outcome(*game) for game in games]


def marks(rows):
    return {row.entrant: (row.points, row.buchholz, row.sonneborn_berger) for row in rows}


def test_a_bye_counts_as_a_game_against_ones_own_score_up_to_a_draw_a_round():
    """A has 3, B 2 and C 1. The byes are against 1½, 1½ and 1."""
    rounds = [
        outcomes(((A, B), WIN), ((C,), BYE)),
        outcomes(((A, C), WIN), ((B,), BYE)),
        outcomes(((B, C), WIN), ((A,), BYE)),
    ]
    assert marks(fide.swiss_standings([A, B, C], rounds)) == {
        A: (3, 2 + 1 + 1.5, 2 + 1 + 1.5),
        B: (2, 3 + 1.5 + 1, 1.5 + 1),
        C: (1, 1 + 3 + 2, 1),
    }


WITH_ABSENCES = [
    outcomes(((A, B), WIN), ((C, D), FORFEIT)),
    outcomes(((A, C), DRAW), ((B, E), WIN)),
    outcomes(((E, A), WIN), ((C, B), WIN)),
]


def test_a_forfeit_a_withdrawal_and_a_late_entry():
    """A has 1½, B 1, C 2½ and E, who came late, 1. D has none, but two rounds since leaving are worth 1.

    C's forfeit win is against the lower of 2½ and D's 1. E's missed round is against E's own 1.
    """
    assert marks(fide.swiss_standings(range(5), WITH_ABSENCES)) == {
        A: (1.5, 1 + 2.5 + 1, 1 + 1.25),
        B: (1, 1.5 + 1 + 2.5, 1),
        C: (2.5, 1 + 1.5 + 1, 1 + 0.75 + 1),
        D: (0, 0, 0),
        E: (1, 1 + 1 + 1.5, 1.5),
    }


def test_only_the_tie_break_that_parts_two_entrants_has_decided_anything():
    rows = fide.swiss_standings(range(5), WITH_ABSENCES)
    found = deciding(rows, (TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER))
    assert found == {A: [], B: [TieBreak.BUCHHOLZ], C: [], D: [], E: [TieBreak.BUCHHOLZ]}


def test_a_round_under_way_adds_points_and_no_tie_breaks():
    rows = fide.swiss_standings([A, B, C], [], outcomes(((A, B), WIN)))
    assert [row[:4] for row in rows] == [(1, A, 1, 0), (2, B, 0, 0), (2, C, 0, 0)]


def test_in_a_round_robin_the_direct_encounter_comes_before_sonneborn_berger_even_by_forfeit():
    """A and B have 2½, D 2, and C and E 1½. E has the better Sonneborn-Berger, but has lost to C."""
    games = outcomes(
        *(((A, B), FORFEIT), ((A, C), WIN), ((A, D), DRAW), ((E, A), WIN), ((B, C), WIN)),
        *(((B, D), WIN), ((B, E), DRAW), ((C, D), DRAW), ((C, E), WIN), ((D, E), WIN)),
    )
    rows = fide.round_robin_standings(range(5), games)
    assert [(row.place, row.entrant, row.direct_encounter, row.sonneborn_berger) for row in rows] == [
        (1, A, 1, 2.5 + 1.5 + 1),
        (2, B, 2, 1.5 + 2 + 0.75),
        (3, D, 0, 1.25 + 0.75 + 1.5),
        (4, C, 1, 1 + 1.5),
        (5, E, 2, 2.5 + 1.25),
    ]


def test_the_report_has_trfs_columns_and_codes():
    rounds = [*WITH_ABSENCES, outcomes(((B,), BYE))]
    rows = fide.swiss_standings(range(5), rounds)
    text = trf.report("Cupă", date(2026, 3, 1), ["Ana", "Ștefan\n" * 9, "🎲", "D", "E"], rounds, 5, rows)
    records = text.split("\r\n")
    assert {"012 Cupa", "042 2026/03/01", "142 5"} <= set(records)
    players = [each for each in records if each.startswith("001")]
    assert [
        (each[4:8], each[14:47].strip(), each[80:84], each[85:89], each[91:]) for each in players[1:4]
    ] == [
        (
            "   2",
            "Stefan Stefan Stefan Stefan Stefa",
            " 2.0",
            "   2",
            "   1 b 0     5 w 1     3 b 0  0000 - U",
        ),
        ("   3", "Player 3", " 2.5", "   1", "   4 w +     1 b =     2 w 1  0000 - Z"),
        ("   4", "D", " 0.0", "   5", "   3 b -  0000 - Z  0000 - Z  0000 - Z"),
    ]
