import pytest

from bot.screens.cards.president import SCREEN
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.cards.president import GAME
from games.core.types import Refusal
from tests.games.cards.president_tables import after, position

WORDS = Words("en", "president", ("Ana", "Bo", "Cy", "Di"))
LEAD = position("10C 10D KS KH X1 X2", "2C 2D", "3D", "3H")


def offer(state, seat):
    return SCREEN.offer(scene_of(GAME, {}, state, seat), WORDS)


def test_only_the_hand_says_that_it_cannot_beat_the_pile():
    state = after(position("KS 4H", "2C 2D", "3D 5D", "3H 5H"), "4", "pass")
    stuck = "You cannot beat that."
    assert stuck not in SCREEN.status(scene_of(GAME, {}, state, 2), WORDS)
    state = after(position("KS 4H", "2C 2D", "3D 5D", "3H 5H"), "K", "pass")
    assert stuck in SCREEN.status(scene_of(GAME, {}, state, 2), WORDS)
    assert stuck not in SCREEN.status(scene_of(GAME, {}, state, None), WORDS)


def test_several_cards_are_one_button():
    assert [button.label for button in offer(after(LEAD, "K,K"), 1)] == ["2♣\ufe0e 2♦", "Pass"]


@pytest.mark.parametrize(
    ("text", "action"),
    [("kk", "K,K"), ("KS K♥", "K,K"), ("10 10", "10,10"), ("10 clubs", "10"), ("Joker joker", "X,X")],
)
def test_cards_are_typed_by_rank_with_or_without_suits(text, action):
    assert SCREEN.understand(scene_of(GAME, {}, LEAD, 0), text, WORDS) == action


@pytest.mark.parametrize("text", ["what", "k please", "cat"])
def test_other_words_are_not_taken_for_cards(text):
    with pytest.raises(Refusal, match="unreadable"):
        SCREEN.understand(scene_of(GAME, {}, LEAD, 0), text, WORDS)
