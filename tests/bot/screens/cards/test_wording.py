"""What all the card games say about hands and scores."""

import re

import pytest
from msgspec.structs import replace

from bot.screens.screen import scene_of, screen_of
from bot.screens.words import LANGUAGES, Words
from games.cards import barbu, eights, president
from games.opponents.base import Level
from games.registry import BOX, family_of, game_of
from games.simulation import sample, self_play
from tests.games.cards import eights_tables, president_tables
from tests.helpers import started
from tests.tricks import after, holding

NAMES = tuple(f"Computer {number}" for number in range(1, 7))
CARD_GAMES = [game_id for game_id in BOX if family_of(game_id) == "cards"]


def words_of(game, language="en"):
    return Words(language, game.id, NAMES)


def finals(game, state, players):
    return [screen_of(game.id).final(game.view(state, None), seat, words_of(game)) for seat in range(players)]


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_no_number_follows_a_name_and_a_final_score_has_its_unit(game_id):
    game, screen = game_of(game_id), screen_of(game_id)
    match, said = sample(game, 4, actions=0, options={"length": "quick"}), []
    voices = [words_of(game, language) for language in LANGUAGES]
    for number, _ in enumerate(self_play(match, [Level.RANDOM] * 4)):
        scene, words = scene_of(game, match.options, match.state, 0), voices[number % 2]
        said += [screen.narrate(event, words) for event in match.events for words in voices]
        said += [screen.describe(scene, words), *screen.status(scene, words)]
    assert [line for line in said if re.search(r"Computer \d,? [-+−]?\d", line or "")] == []
    for line, score in zip(finals(game, match.state, 4), match.result.scores, strict=True):
        assert re.match(rf"{score} (penalty )?(point|trick|card)".replace("-", "−"), line)


@pytest.mark.parametrize("game_id", sorted(set(CARD_GAMES) - {"ratscrew"}))
def test_the_hand_has_a_line_of_its_own(game_id):
    game = game_of(game_id)
    lines = screen_of(game_id).describe(scene_of(game, {}, started(game), 0), words_of(game)).splitlines()
    assert lines[1].startswith("Your hand: ")
    assert "Computer" not in lines[1]


def test_level_presidents_are_told_their_last_titles():
    state = president_tables.position("3C", "4C", "5C", "6C", deals=2, orders=((1, 0, 2, 3),))
    assert finals(president.GAME, president_tables.after(state, "3", "4", "5"), 4) == [
        "5 points · President in the last deal",
        "5 points · Vice-President in the last deal",
        "2 points",
        "0 points",
    ]


def test_barbu_itemises_what_a_trick_cost():
    game = barbu.GAME
    state = holding(game, "AH 2C", "KH 3C", "QH 4C", "5S 5C")
    state = after(game, replace(state, sheet=barbu.Sheet(True, barbu.Contract.SALAD)), "AH KH QH 5S")
    assert (
        screen_of("barbu")
        .describe(scene_of(game, {}, state, None), words_of(game))
        .startswith("Computer 1 took the previous trick: 2 for the trick, 2 for A♥, 22 for K♥ and 8 for Q♥.")
    )


@pytest.mark.parametrize(
    ("language", "label", "typed"), [("en", "Draw 4 cards", "draw 4"), ("ro", "Trage 4 cărți", "trage")]
)
def test_a_stacked_draw_says_its_size_and_can_be_typed(language, label, typed):
    state = eights_tables.after(eights_tables.stacking("2H 3C 4C", "X1 8C 9H", "4S 6S"), "2H", "X1")
    screen, scene, words = (
        screen_of("eights"),
        scene_of(eights.GAME, {}, state, 2),
        words_of(eights.GAME, language),
    )
    assert [button.label for button in screen.offer(scene, words)] == [label]
    assert screen.understand(scene, typed, words) == "draw"
