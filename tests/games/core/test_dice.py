import pytest

from games.core.dice import Turn, keeps, longest_run, sets, throw_rest, why_not_throw
from tests.helpers import throws


def test_equal_dice_make_one_keep_and_keeping_all_is_none():
    assert keeps((3, 3, 5)) == ["keep:33", "keep:35", "keep:3", "keep:5", "keep:"]


def test_only_the_dice_that_are_not_kept_are_thrown():
    assert throw_rest(Turn((), (1, 2, 6), 1), (6,), 3, throws(5, 4)) == Turn((6,), (4, 5), 2)


def test_the_biggest_set_comes_first_and_then_the_highest():
    assert sets((2, 2, 4, 4, 6)) == [(2, 4), (2, 2), (1, 6)]


def test_a_run_may_have_doubles_but_no_gap():
    assert longest_run((1, 3, 4, 4, 5)) == (3, 4, 5)


@pytest.mark.parametrize(
    ("used", "action", "reason"),
    [
        (0, "keep:6", "dice-throw-first"),
        (3, "keep:6", "dice-no-throws-left"),
        (1, "keep:66", "dice-not-there"),
        (1, "keep:126", "dice-all-kept"),
        (1, "roll", "dice-say-what-to-keep"),
    ],
)
def test_a_refused_throw_names_its_rule(used, action, reason):
    assert why_not_throw(Turn((), (1, 2, 6), used), action).reason == reason
