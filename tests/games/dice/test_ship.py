from collections import Counter
from itertools import product

import pytest

from games.dice.ship import GAME, Sailed, Stranded, aboard
from tests.games.dice.helpers import after, step
from tests.helpers import refusal_of, started


def test_ship_captain_and_crew_may_come_in_one_throw():
    assert step(GAME, after(GAME, started(GAME), "roll 65432"), "stop").events == [Sailed(0, 5)]


def test_they_are_kept_as_they_come_in_order():
    state = after(GAME, started(GAME), "roll 61123", "roll 5112", "roll 433")
    assert state.sheet.rows == ((6,), ())


def test_a_later_one_is_never_kept_first():
    assert after(GAME, started(GAME), "roll 54321", "roll 11122").turn.kept == ()
    assert after(GAME, started(GAME), "roll 64321", "roll 1112").turn.kept == (6,)


def test_without_all_three_the_turn_scores_nothing():
    state, events = step(GAME, after(GAME, started(GAME), "roll 65111", "roll 666"), "roll", "656")
    assert (state.sheet.rows, events[-1]) == (((0,), ()), Stranded(0, 4))


def test_nobody_stops_or_keeps_before_all_are_aboard():
    state = after(GAME, started(GAME), "roll 65111")
    assert refusal_of(GAME, state, 0, "stop").reason == "company-first"


def test_either_or_both_mile_dice_may_be_thrown_again_and_the_last_result_stands():
    state = after(GAME, started(GAME), "roll 65463")
    assert set(GAME.legal(state, 0)) == {"stop", "keep:3", "keep:6", "keep:"}
    assert after(GAME, state, "keep:6 2", "keep: 11").sheet.rows == ((2,), ())


def test_twelve_miles_sail_at_once():
    assert after(GAME, started(GAME), "roll 65466").sheet.rows == ((12,), ())


def test_a_turn_sails_as_often_as_the_rules_say():
    odds = {(): 1}
    for _ in range(3):
        following = Counter()
        for kept, chance in odds.items():
            for faces in product(range(1, 7), repeat=5 - len(kept)):
                following[aboard(kept + faces)] += chance / 6 ** len(faces)
        odds = following
    assert odds[6, 5, 4] == pytest.approx(0.539975, abs=1e-6)


@pytest.mark.parametrize(("length", "rounds"), [("full", 10), ("quick", 3)])
def test_most_miles_after_the_last_round_wins(length, rounds):
    round = ["roll 65411", "stop", "roll 65412", "stop"]
    result = GAME.result(after(GAME, started(GAME, length=length), *round * rounds))
    assert (result.scores, result.places) == ((2 * rounds, 3 * rounds), (2, 1))
