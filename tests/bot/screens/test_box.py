import pytest

from bot.screens.box import game_named
from bot.screens.words import LANGUAGES, Words
from games.registry import BOX


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_of_a_game_leads_to_that_game(language):
    for game_id in BOX:
        words = Words(language, game_id)
        for name in (game_id, words("name"), *words("aliases").split(",")):
            assert game_named(name, words) == game_id, name
