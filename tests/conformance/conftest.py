import pytest

from games.registry import game_of
from tests.conformance.chosen import chosen_games


@pytest.fixture(params=chosen_games())
def game(request):
    return game_of(request.param)
