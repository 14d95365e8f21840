import pytest

from games.registry import BOX, game_of


@pytest.fixture(params=[pytest.param(id, marks=pytest.mark.xdist_group(id)) for id in BOX])
def game(request):
    return game_of(request.param)
