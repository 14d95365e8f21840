import pytest
from msgspec.structs import replace

from games.dice import nofive
from rendering.canvas import Brief
from rendering.dice.loose import paint_loose
from rendering.dice.nofive import paint
from tests.helpers import started


@pytest.mark.parametrize("count", [1, 3, 5, 6, 13, 20])
def test_every_loose_die_is_in_the_picture(count):
    ones = paint_loose([1] * count)
    assert ones.height <= 800
    for changed in range(count):
        assert paint_loose([6 if index == changed else 1 for index in range(count)]).image != ones.image


def test_even_the_last_throw_of_a_very_long_turn_of_no_five_is_shown():
    def picture(last):
        turn = (*[(1, 3, 4, 6)] * 10, *[(1,)] * 20, (last,))
        return paint(replace(started(nofive.GAME, 4), latest=(turn,) * 4), Brief({})).image

    assert picture(2) != picture(5)
