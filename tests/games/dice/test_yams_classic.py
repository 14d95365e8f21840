import pytest

from games.core.options import complete
from games.dice.yams import GAME, ExtraEarned, open_boxes
from tests.games.dice.helpers import after, step
from tests.games.dice.yams_sheets import classic
from tests.helpers import refusal_of, started


def gain(state, faces, box):
    return after(GAME, state, f"roll {faces}", f"free:{box}").total(0) - state.total(0)


@pytest.mark.parametrize("chosen", [{}, {"length": "quick"}, {"columns": "down-up"}])
def test_the_sheet_is_one_column_of_thirteen_boxes_in_any_order(chosen):
    assert len(open_boxes(started(GAME, sheet="classic", **chosen))) == 13
    assert GAME.turns(2, complete(GAME.options, {"sheet": "classic", **chosen})) == 26


@pytest.mark.parametrize(
    ("box", "faces", "scored"),
    [
        ("fours", 44412, 12),
        ("three", 55562, 23),
        ("three", 55662, 0),
        ("four", 22226, 14),
        ("four", 22266, 0),
        ("full", 22266, 25),
        ("full", 22222, 0),
        ("small", 12346, 30),
        ("large", 23456, 40),
        ("large", 12346, 0),
        ("yams", 11111, 50),
        ("chance", 12466, 19),
    ],
)
def test_a_box_scores_as_the_rules_say(box, faces, scored):
    assert gain(classic(), faces, box) == scored


def test_63_in_the_upper_boxes_earns_35():
    assert gain(classic(sixes=30, fives=25), 44123, "fours") == 8 + 35


def test_every_further_five_alike_earns_100_if_the_50_was_scored():
    assert gain(classic(yams=0), 33333, "threes") == 15
    filled = step(GAME, after(GAME, classic(yams=50), "roll 33333"), "free:threes")
    assert (filled.state.total(0), filled.events[-1]) == (165, ExtraEarned(0, 100))
    assert gain(filled.state, 44444, "ones") == 100


@pytest.mark.parametrize(("box", "scored"), [("full", 25), ("small", 30), ("large", 40)])
def test_five_alike_is_a_joker_only_once_its_own_box_and_its_faces_are_filled(box, scored):
    assert gain(classic(yams=0, threes=9), 33333, box) == scored
    assert gain(classic(yams=50, threes=0), 33333, box) == scored + 100
    assert gain(classic(yams=0, twos=6), 33333, box) == gain(classic(threes=9), 33333, box) == 0


def test_the_match_ends_with_the_thirteenth_box():
    assert GAME.result(after(GAME, classic(0, chance=None), "roll 12345", "free:chance")).scores == (15,)


def test_a_box_of_the_other_sheet_is_refused():
    assert refusal_of(GAME, after(GAME, classic(), "roll 11123"), 0, "free:min").reason == "such-box"
    assert refusal_of(GAME, after(GAME, started(GAME), "roll 11123"), 0, "free:chance").reason == "such-box"
