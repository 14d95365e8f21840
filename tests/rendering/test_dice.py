import pytest
from msgspec.structs import replace

from bot.screens.words import Words
from games.dice import nofive
from games.registry import game_of
from games.simulation import sample
from rendering.canvas import Brief
from rendering.dice import contest
from rendering.dice.loose import paint_loose
from rendering.dice.nofive import paint
from rendering.registry import painter_of
from tests.helpers import started


@pytest.mark.parametrize("count", [1, 3, 5, 6, 13, 20])
def test_every_loose_die_is_in_the_picture(count):
    ones = paint_loose([1] * count)
    assert ones.height <= 800
    for changed in range(count):
        assert paint_loose([6 if index == changed else 1 for index in range(count)]).image != ones.image


@pytest.mark.parametrize("game_id", ["421", "pokerdice"])
def test_in_the_end_the_crown_is_on_the_winner_and_not_on_the_last_best_hand(game_id, monkeypatch):
    crowned = []
    monkeypatch.setattr(contest, "lay_mats", lambda canvas, mats: crowned.append([m.crowned for m in mats]))
    for seed in range(8):
        match = sample(game_of(game_id), 3, seed=seed)
        painter_of(game_id)(match.view(), Brief(Words(game=game_id).captions))
        assert crowned.pop() == [place == 1 for place in match.result.places]


def test_even_the_last_throw_of_a_very_long_turn_of_no_five_is_shown():
    def picture(last):
        turn = (*[(1, 3, 4, 6)] * 10, *[(1,)] * 20, (last,))
        return paint(replace(started(nofive.GAME, 4), latest=(turn,) * 4), Brief({})).image

    assert picture(2) != picture(5)
