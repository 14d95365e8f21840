from statistics import mean, stdev

import pytest

from games.dice.nofive import GAME
from games.simulation import sample
from tests.games.dice.helpers import after, step
from tests.helpers import refusal_of, started


def test_a_five_or_two_is_put_aside_and_does_not_void_the_throw():
    state = after(GAME, started(GAME), "roll 6532 15 4 2")
    assert state.sheet.rows == ((6 + 3 + 1 + 4,), ())
    assert state.latest[0] == ((2, 3, 5, 6), (1, 5), (4,), (2,))


def test_a_turn_may_score_nothing():
    assert after(GAME, started(GAME), "roll 2255").sheet.rows == ((0,), ())


def test_everyone_may_press_at_any_time_and_turns_are_played_in_seat_order():
    state, events = step(GAME, started(GAME), "roll", seat=1)
    assert not events
    assert refusal_of(GAME, state, 1, "roll").reason == "not-your-turn"
    state = after(GAME, state, "roll 6222 5 1222 5")
    assert state.sheet.rows == ((6,), (1,))
    assert GAME.actors(state) == (0, 1)


@pytest.mark.parametrize(("length", "rounds"), [("full", 10), ("quick", 3)])
def test_most_points_after_the_last_round_wins(length, rounds):
    round = ["roll 6222 5", "roll 6222 5", "roll 1222 5"]
    result = GAME.result(after(GAME, started(GAME, 3, length=length), *round * rounds))
    assert (result.scores, result.places) == ((6 * rounds, 6 * rounds, rounds), (1, 1, 3))


def test_a_full_match_averages_280():
    scores = [score for seed in range(100) for score in sample(GAME, 4, seed=seed).result.scores]
    assert mean(scores) == pytest.approx(280, abs=3 * stdev(scores) / len(scores) ** 0.5)
