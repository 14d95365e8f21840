from itertools import permutations

import pytest

from games.core.types import ROLL
from games.registry import game_of
from tests.games.board.races import press
from tests.helpers import refusal_of, seeded, started


@pytest.fixture(params=["goose", "snakes"])
def game(request):
    return game_of(request.param)


def test_the_round_waits_for_everyone_at_once(game):
    assert game.waiting_for(started(game, 4)) == (0, 1, 2, 3)


def test_an_early_press_draws_no_dice_and_cannot_be_repeated(game):
    state = press(game, started(game, 3), 2)
    assert game.waiting_for(state) == (0, 1)
    assert refusal_of(game, state, 2, ROLL).reason == "not-your-turn"


def test_the_order_of_presses_changes_no_throw(game):
    outcomes = set()
    for order in permutations(range(4)):
        state, chance, events = started(game, 4), seeded(), []
        for seat in order:
            state, happened = game.play(state, seat, ROLL, chance)
            events += happened
        outcomes.add((state, tuple(events)))
    assert len(outcomes) == 1


def test_there_is_nothing_to_do_but_roll(game):
    assert refusal_of(game, started(game), 0, "move").reason == "race-only-roll"
