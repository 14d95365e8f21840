import pytest

from bot.screens.cards.ratscrew import SCREEN
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.cards.ratscrew import GAME
from games.cards.ratscrew_pile import Attempt, Raced
from games.core.cards import RANK_CODES
from tests.games.cards.ratscrew_tables import PAIRING, begin, duel_of, live_after

NAMES = ("Ana", "Bo", "Cy")
WORDS = Words("en", "ratscrew", NAMES)


@pytest.mark.parametrize(("frame", "cards"), [(2, "7♣\ufe0e  ·  7♦"), (3, "7♦  ·  8♥")])
def test_a_live_table_shows_two_cards_and_one_button_for_them_pair_or_not(frame, cards):
    scene = scene_of(GAME, {"slaps": "live"}, live_after(frame, *PAIRING), None)
    assert [(button.label, button.pick) for button in SCREEN.offer(scene, WORDS)] == [("Slap!", "slap")]
    assert SCREEN.status(scene, WORDS) == [f"## {cards}", f"{1000 - frame} to turn."]


def test_a_test_names_its_rank_in_the_text_among_buttons_that_look_alike():
    scene = scene_of(GAME, {"slaps": "duel"}, begin(duel_of(*PAIRING), 0), 0)
    wanted, buttons = RANK_CODES[scene.view.trial.wanted], SCREEN.offer(scene, WORDS)
    assert SCREEN.status(scene, WORDS) == [f"# Slap the {wanted}!"]
    assert [button.label for button in buttons].count(wanted) == 1
    assert len({(button.style, button.emoji) for button in buttons}) == 1


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "⏱️ Q–Q · Bo: 1.250 s · Ana: too early"),
        ("ro", "⏱️ Q–Q · Bo: 1,250 s · Ana: prea devreme"),
    ],
)
def test_a_race_is_told_with_everyones_time(language, line):
    race = Raced(12, (Attempt(1, 1250), Attempt(0, 80, "early")))
    assert SCREEN.narrate(race, Words(language, "ratscrew", NAMES)) == line
