import pytest

from bot.screens.cards.eights import SCREEN
from bot.screens.controls import Button
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.cards.eights import GAME
from tests.games.cards.eights_tables import after, position
from tests.helpers import refusal_of

WORDS = Words("en", "eights", ("Ana", "Bo", "Cy"))


def buttons(state, seat):
    controls = SCREEN.offer(scene_of(GAME, {}, state, seat), WORDS)
    assert all(isinstance(control, Button) for control in controls)
    return [control.label for control in controls]


def typed(state, text, words=WORDS):
    return SCREEN.understand(scene_of(GAME, {}, state, GAME.waiting_for(state)[0]), text, words)


def test_a_suit_or_a_top_card_is_chosen_in_the_same_press():
    labels = buttons(position("5H", "5S 5C 8D KC", "3S"), 0)
    assert {"5♠\ufe0e + 5♣\ufe0e on top", "5♣\ufe0e + 5♠\ufe0e on top", "8 → ♥ hearts"} < set(labels)


def test_the_call_stands_beside_the_play():
    assert buttons(position("5H", "9H KC", "3S"), 0) == ["9♥", "9♥ · Card!"]


def test_an_eight_as_the_second_last_card_asks_for_the_call_and_then_for_the_suit():
    state = position("5H", "8D KC", "3S")
    silent, calling = SCREEN.offer(scene_of(GAME, {}, state, 0), WORDS)
    assert [silent.label, calling.label] == ["8 → pick a suit", "8 → pick a suit · Card!"]
    *suits, back = SCREEN.offer(scene_of(GAME, {}, state, 0, calling.pick.text), WORDS)
    assert [button.pick for button in suits] == [f"8D:{suit}+card" for suit in "CDHS"]
    assert back.label == "Back"


def test_several_eights_are_counted_in_words():
    assert buttons(position("8H", "8D 8S KC", "3S"), 0) == [
        "8 → pick a suit",
        "2 eights → pick a suit",
        "2 eights → pick a suit · Card!",
    ]


def test_the_catch_is_on_the_table_and_in_every_other_hand():
    state, catch = after(position("5H", "9H KC", "3S 4S", "6S"), "9H"), WORDS("catch")
    assert [catch in buttons(state, seat) for seat in (None, 0, 1, 2)] == [True, False, True, True]
    assert buttons(after(state, "draw"), None) == []


@pytest.mark.parametrize(
    ("hand", "text", "action"),
    [
        ("10H KC QC", "10 hearts", "10H"),
        ("10H KC", "10♥ card!", "10H+card"),
        ("8D KC QC", "8 spades", "8D:S"),
        ("8D 8S KC", "8d s", "8S:S"),
        ("8D", "8 clubs", "8D"),
        ("X2 KC QC", "joker", "X2"),
        ("5S 5C 5D KC QC", "5d 5s 5c", "5S,5D,5C"),
        ("5S 5C", "5c, 5s", "5S,5C"),
        ("KC QC", "Draw", "draw"),
    ],
)
def test_a_play_can_be_typed_in_many_ways(hand, text, action):
    assert typed(position("5H", hand, "3S"), text) == action


def test_a_play_can_be_typed_in_romanian():
    assert typed(position("5H", "8D KC", "3S"), "8 pica carte", Words("ro", "eights")) == "8D:S+card"


@pytest.mark.parametrize("text", ["8", "8D", "8♦"])
def test_a_typed_eight_without_a_suit_is_asked_for_one(text):
    state = position("5H", "8D KC QC", "3S")
    assert refusal_of(GAME, state, 0, typed(state, text)).reason == "name-a-suit"


def test_a_gift_is_typed_as_its_card():
    state = after(position("5H", "9H KC", "8S 8C X2"), "9H", "catch")
    assert [typed(state, text) for text in ("8c", "joker")] == ["give:8C", "give:X2"]


@pytest.mark.parametrize(("language", "standing"), [("en", "−1 point"), ("ro", "−1 punct")])
def test_a_score_of_minus_one_keeps_its_sign(language, standing):
    state = position("3C", "4D", "5D", deals=3, sheet=((-10, 20), (9, -10)))
    assert SCREEN.standing(GAME.view(state, None), 0, Words(language, "eights")).endswith(standing)


def test_the_suit_is_said_only_when_the_upcard_does_not_show_it():
    state = position("5H", "8C 9H KC 4D", "3S 4S")
    assert SCREEN.status(scene_of(GAME, {}, state, None), WORDS) == []
    named = after(state, typed(state, "8 diamonds"))
    assert SCREEN.status(scene_of(GAME, {}, named, None), WORDS) == ["The suit is ♦ diamonds."]
