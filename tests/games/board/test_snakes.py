from statistics import mean, stdev

import numpy as np
import pytest

from games.board.snakes import GAME, GOAL
from games.core.types import ROLL
from tests.games.board.races import press, race_at
from tests.helpers import seeded, started

LONE_THROWS = 18.876


def lands(square, face):
    return press(GAME, race_at(square), 0, face).squares[0]


def test_penguins_start_off_the_ice_and_move_by_one_die():
    assert press(GAME, started(GAME), 0, 4).squares == (4, 0)


@pytest.mark.parametrize(("foot", "top"), [(3, 12), (9, 18), (20, 29), (30, 41), (35, 44)])
def test_a_ladder_lifts(foot, top):
    assert lands(foot - 2, 2) == top


@pytest.mark.parametrize(("mouth", "end"), [(8, 2), (16, 6), (23, 13), (37, 25), (43, 32)])
def test_a_net_pulls_back(mouth, end):
    assert lands(mouth - 1, 1) == end


def test_passing_a_ladder_or_a_net_does_nothing():
    assert lands(7, 3) == 10


def test_a_surplus_is_walked_backwards():
    assert [lands(48, face) for face in range(1, 7)] == [49, 50, 49, 48, 47, 46]


def test_penguins_share_a_block():
    assert press(GAME, race_at(10, 14), 0, 4).squares == (14, 14)


def test_a_six_earns_nothing_extra():
    assert GAME.actors(press(GAME, started(GAME), 0, 6)) == (1,)


def test_the_first_at_the_grill_ends_the_race_before_later_seats_throw():
    state = press(GAME, press(GAME, race_at(47, 49, 12, 12), 1), 0, 3)
    result = GAME.result(state)
    assert (result.scores, result.places, GAME.actors(state)) == ((50, 49, 12, 12), (1, 2, 3, 3), ())


def test_the_markov_chain_gives_a_lone_player_18_876_throws():
    steps = np.zeros((GOAL, GOAL + 1))
    for square in range(GOAL):
        for face in range(1, 7):
            steps[square, lands(square, face)] += 1 / 6
    expected = np.linalg.solve(np.eye(GOAL) - steps[:, :GOAL], np.ones(GOAL))
    assert expected[0] == pytest.approx(LONE_THROWS, abs=0.0005)


def test_simulated_lone_players_take_as_many():
    counts = []
    for seed in range(3000):
        state, chance = race_at(0), seeded(seed)
        while GAME.result(state) is None:
            state = GAME.play(state, 0, ROLL, chance).state
        counts.append(chance.draws)
    assert mean(counts) == pytest.approx(LONE_THROWS, abs=3 * stdev(counts) / len(counts) ** 0.5)
