import pytest

from bot.screens.cards.president import SCREEN
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.cards.president import GAME
from games.core.types import Refusal
from tests.games.cards.test_president import after, position

WORDS = Words("en", "president", ("Ana", "Bo", "Cy", "Di"))
LEAD = position("10C 10D KS KH X1 X2", "2C 2D", "3D", "3H")
SWAP = position("3C 4D 9C 9D", "4C", "5C", "6C", deals=2, orders=((0, 1, 2, 3),), choosing=(0, 1))


def offer(state, seat, draft=""):
    return SCREEN.offer(scene_of(GAME, {}, state, seat, draft), WORDS)


def test_several_cards_are_one_button():
    assert [button.label for button in offer(after(LEAD, "K,K"), 1)] == ["2♣ 2♦", "Pass"]


def test_the_two_lowest_cards_are_given_in_one_press_and_any_others_in_two():
    assert offer(SWAP, 0)[0].pick == "give:3,4"
    assert [button.pick for button in offer(SWAP, 0, "9")[:-1]] == ["give:3,9", "give:4,9", "give:9,9"]


def test_a_draft_that_names_no_card_in_the_hand_is_ignored():
    assert offer(SWAP, 0, "K,:") == offer(SWAP, 0)


@pytest.mark.parametrize(
    ("state", "text", "action"),
    [
        (LEAD, "kk", "K,K"),
        (LEAD, "KS K♥", "K,K"),
        (LEAD, "10 10", "10,10"),
        (LEAD, "10 clubs", "10"),
        (LEAD, "Joker joker", "X,X"),
        (SWAP, "9 3", "give:3,9"),
        (SWAP, "give 9d 9c", "give:9,9"),
    ],
)
def test_cards_are_typed_by_rank_with_or_without_suits(state, text, action):
    assert SCREEN.understand(scene_of(GAME, {}, state, 0), text, WORDS) == action


@pytest.mark.parametrize("text", ["what", "k please", "cat"])
def test_other_words_are_not_taken_for_cards(text):
    with pytest.raises(Refusal, match="unreadable"):
        SCREEN.understand(scene_of(GAME, {}, LEAD, 0), text, WORDS)
