import pytest
from msgspec.structs import replace

from games.core.options import complete
from games.core.types import Refusal
from games.dice.yams import BOXES, GAME, BonusEarned, column_total, open_boxes, points
from tests.games.dice.helpers import after, dice, every_throw, step
from tests.helpers import refusal_of, started


def column(rest=None, **written):
    return tuple(written.get(box, rest) for box in BOXES)


def with_free_columns(*columns):
    return replace(started(GAME, length="quick"), sheets=tuple((one,) for one in columns))


@pytest.mark.parametrize(
    ("box", "count"),
    {
        "min": 5403,
        "max": 1722,
        "three": 1656,
        "full": 300,
        "small": 1200,
        "four": 156,
        "large": 240,
        "yams": 6,
    }.items(),
)
def test_as_many_throws_fit_a_box_as_the_rules_say(box, count):
    assert sum(points(box, throw) > 0 for throw in every_throw(5)) == count


@pytest.mark.parametrize(
    ("box", "faces", "scored"),
    [
        ("ones", 11234, 2),
        ("sixes", 66612, 18),
        ("fives", 12346, 0),
        ("min", 34444, 19),
        ("max", 44445, 21),
        ("three", 11123, 25),
        ("full", 22333, 30),
        ("small", 13456, 25),
        ("four", 22226, 35),
        ("large", 23456, 40),
        ("yams", 11111, 50),
    ],
)
def test_each_box_scores_as_the_table_says(box, faces, scored):
    assert points(box, dice(faces)) == scored


def test_a_total_of_twenty_is_neither_min_nor_max():
    assert points("min", dice(44444)) == points("max", dice(44444)) == 0


def test_a_bigger_set_fills_a_smaller_box_but_five_alike_is_no_full_house():
    assert [points(box, dice(66666)) for box in ("three", "four", "full")] == [25, 35, 0]
    assert points("small", dice(12345)) == 25


def test_a_second_yams_earns_no_bonus():
    state = after(GAME, with_free_columns(column(yams=50), column()), "roll 66666", "free:sixes")
    assert state.total(0) == 80


def test_the_bonus_comes_at_63_in_the_upper_boxes():
    assert column_total(column(sixes=30, fives=20, fours=12, max=30)) == 92
    state = after(GAME, with_free_columns(column(sixes=30, fives=20, fours=12), column()), "roll 12345")
    state, events = step(GAME, state, "free:ones")
    assert state.total(0) == 63 + 35
    assert events[-1] == BonusEarned(0)


def test_each_column_earns_its_own_bonus():
    half = column(sixes=30, fives=10)
    assert replace(started(GAME), sheets=((half, half, half),) * 2).total(0) == 120


def test_a_kept_die_may_be_thrown_later_and_there_is_no_fourth_throw():
    state = after(GAME, started(GAME), "roll 12366", "keep:66 555", "keep:555 12")
    assert state.turn.dice == dice(12555)
    assert refusal_of(GAME, state, 0, "keep:555").reason == "dice-no-throws-left"


def test_no_box_is_filled_before_a_throw():
    assert refusal_of(GAME, started(GAME), 0, "free:ones").reason == "dice-throw-first"


def test_dice_that_do_not_fit_write_a_zero_and_the_box_is_used():
    state = after(GAME, started(GAME), "roll 12366", "free:yams", "roll 12366", "free:yams", "roll 66666")
    assert state.column(0, "free") == column(yams=0)
    assert refusal_of(GAME, state, 0, "free:yams").reason == "box-filled"


def test_one_column_goes_down_and_one_goes_up():
    state = started(GAME, columns="down,up")
    assert open_boxes(state) == [("down", "ones"), ("up", "yams")]
    state = after(GAME, state, *["roll 12366", "down:ones"] * 2, *["roll 12366", "up:yams"] * 2, "roll 12366")
    assert open_boxes(state) == [("down", "twos"), ("up", "large")]
    assert refusal_of(GAME, state, 0, "down:sixes").reason == "out-of-order"
    assert refusal_of(GAME, state, 0, "free:sixes").reason == "such-column"


def test_the_last_box_fills_itself_only_when_no_throw_is_left():
    state = after(GAME, with_free_columns(*[column(0, max=None)] * 2), "roll 12366", "keep:66 123")
    assert GAME.forced_action(state) is None
    assert GAME.forced_action(after(GAME, state, "keep:66 555")) == (0, "free:max")


def test_the_highest_total_wins_when_every_box_is_full():
    state = after(GAME, with_free_columns(*[column(0, max=None)] * 2), "roll 66555", "free:max")
    assert GAME.result(state) is None
    result = GAME.result(after(GAME, state, "roll 66655", "free:max"))
    assert (result.scores, result.places) == ((27, 28), (2, 1))


def test_a_full_sheet_has_three_columns_and_a_quick_one_the_free_column():
    assert started(GAME).columns == ("down", "up", "free")
    assert started(GAME, length="quick").columns == ("free",)


@pytest.mark.parametrize(
    ("typed", "columns"),
    [("Free", ("free",)), ("up, down", ("down", "up")), ("down+up+free", ("down", "up", "free"))],
)
def test_columns_are_named_in_any_order_with_any_separator(typed, columns):
    assert started(GAME, columns=typed).columns == columns


@pytest.mark.parametrize("typed", ["", "sideways", "down+left"])
def test_a_sheet_needs_columns_that_exist(typed):
    with pytest.raises(Refusal, match="bad-option-value"):
        complete(GAME.options, {"columns": typed})
