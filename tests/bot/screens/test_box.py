import pytest

from bot.screens.box import game_named, rules
from bot.screens.game_names import Title, nearest_titles, title_named, titles_of
from bot.screens.words import LANGUAGES, Words
from games.registry import BOX


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_of_a_game_leads_to_that_game(language):
    for game_id in BOX:
        words = Words(language, game_id)
        for name in (game_id, words("name"), *words("aliases").split(",")):
            assert game_named(name, words) == game_id, name


def test_no_name_means_both_a_game_and_its_variant():
    for game_id in BOX:
        for title, names in titles_of(game_id).items():
            assert {title_named(name) for name in names} == {title}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("snakes & ladders", Title("snakes")),
        ("crazy 8s", Title("eights")),
        ("presidnet", Title("president")),
        ("ches", Title("chess")),
        ("Checkers", Title("draughts", "variant", "english")),
        ("chekers", Title("draughts", "variant", "english")),
        ("yatzy", Title("yams", "sheet", "classic")),
        ("nu te supara, frate!", Title("ludo", "variant", "classic")),
        ("Macao", Title("eights", "twos", "stack")),
        *(
            (typed, Title("10000"))
            for typed in ("10k", "10 K", "dice 10k", "ten k", "10.000", "10 mii", "zonk")
        ),
        ("drafts", Title("draughts")),
        ("play oh heck", Title("ohhell")),
        ("uno", None),
        ("classic", None),
        ("?!", None),
    ],
)
def test_a_name_is_read_as_people_type_it(typed, title):
    assert title_named(typed) == title


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("UNO!", "eights-stack"),
        ("parcheesi", "ludo-classic"),
        ("Sorry!", "ludo-classic"),
        ("hearts", "barbu"),
        ("wizard", "ohhell"),
        ("yacht", "yams"),
    ],
)
def test_another_game_is_not_opened_but_its_nearest_relative_is_offered_first(typed, offered):
    assert title_named(typed) is None
    assert nearest_titles(typed)[0].id == offered


def test_a_name_that_fits_several_offers_each():
    assert {title.id for title in nearest_titles("classic")[:2]} == {"ludo-classic", "yams-classic"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_of_every_variant_fit_a_message_and_differ_from_the_boxs(language):
    for game_id in BOX:
        shown = {
            title: rules(game_id, language, text_only=True, options=title.options)
            for title in titles_of(game_id)
        }
        box = shown.pop(Title(game_id)).text
        words = Words(language, game_id)
        assert not words.has("differs") or words("differs") in box
        assert all(each.text != box for title, each in shown.items() if title.value != "international")
