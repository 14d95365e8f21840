"""How runs with equal luck are ordered."""

import pytest

from games.core.comparison import Comparison, Run

UNFINISHED = Run(finished=False, rounds=9, score=900)


def comparison(by):
    return Comparison(players=1, by=by, round=lambda state: state[0], score=lambda state: state[1])


def scored(score):
    return Run(True, score=score)


@pytest.mark.parametrize(
    ("by", "best_first"),
    [
        ("high", [scored(20_000), scored(1.5), scored(1), scored(-300), UNFINISHED]),
        ("low", [scored(-300), scored(0), scored(20_000), UNFINISHED]),
        (
            "race",
            [
                Run(True, won=True, rounds=5, score=10),
                Run(True, won=True, rounds=400, score=20_000),
                Run(True, rounds=3, score=20_000),
                Run(True, rounds=8, score=7),
                Run(True, rounds=2, score=7),
                UNFINISHED,
            ],
        ),
    ],
)
def test_runs_are_ordered(by, best_first):
    merits = [comparison(by).merit(run) for run in best_first]
    assert merits == sorted(set(merits), reverse=True)


def test_winners_of_a_race_in_as_many_rounds_are_level_and_so_is_everyone_unfinished():
    merit = comparison("race").merit
    assert merit(Run(True, True, 5, 10)) == merit(Run(True, True, 5, 99))
    assert merit(UNFINISHED) == merit(Run())


@pytest.mark.parametrize(
    ("states", "track"),
    [
        ([(0, 0), (0, 3), (1, 5), (1, 6), (2, 9)], [0, 5, 9]),
        ([(0, 0), (1, 5), (3, 7), (3, 8)], [0, 5, 7, 8]),
        ([(0, 2), (0, 4)], [2, 4]),
    ],
)
def test_a_track_has_the_score_after_each_round_and_ends_with_the_last(states, track):
    assert comparison("high").track(states) == track
