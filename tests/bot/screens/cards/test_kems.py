import pytest

from bot.screens.cards.kems import SCREEN
from bot.screens.controls import Button, Draft
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.cards.kems import GAME
from games.core.types import Refusal
from tests.games.cards.kems_tables import SEVENS, beat, table_of
from tests.helpers import picks_of

WORDS = Words("en", "kems", ("Ana", "Bo", "Cy", "Di"))


def scene(state, draft=""):
    return scene_of(GAME, {}, state, 0, draft)


def actions(state, draft=""):
    picks = (pick for control in SCREEN.offer(scene(state, draft), WORDS) for pick in picks_of(control))
    return [pick for pick in picks if not isinstance(pick, Draft)]


def buttons(state, draft=""):
    return {c.label: c.pick for c in SCREEN.offer(scene(state, draft), WORDS) if isinstance(c, Button)}


def test_a_pass_and_the_obvious_swap_are_one_tap_each():
    offered = buttons(table_of({0: "9D 9H 4C KD"}, table="9C QC JC 10C"))
    assert list(offered) == ["Take 9♣\ufe0e, give 4♣\ufe0e", "Pass", "Call…"]
    assert offered["Take 9♣\ufe0e, give 4♣\ufe0e"].startswith("swap:9C:4C:")


def test_no_first_press_makes_a_call_or_the_signal_by_a_slip():
    for beats in range(1, 30):
        offered = actions(table_of(beats=beats))
        assert all(one.startswith(("pass", "swap")) and not one.endswith("wink") for one in offered)


def test_with_four_of_a_rank_the_signal_is_one_tap_and_so_is_holding_it_back():
    offered = buttons(table_of({0: SEVENS}))
    assert offered["Give the signal"] == "pass:wink" != offered["Pass"]


def test_a_chosen_gesture_goes_with_every_move_and_outlasts_a_look_at_the_calls():
    state = table_of()
    calling = buttons(state, "ear")["Call…"].text
    assert {"kems", "double", "contra:wave"} < set(actions(state, calling))
    assert all(one.endswith(":ear") for one in actions(state, buttons(state, calling)["Back, no call"].text))


@pytest.mark.parametrize("draft", ["nonsense", ":::", "call"])
def test_a_draft_that_does_not_fit_shows_the_usual_screen(draft):
    assert actions(table_of(beats=0), draft) == actions(table_of(beats=0))


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("kc 2c wink", "swap:KC:2C:wink"),
        ("give 2♣ take K♣ shades", "swap:KC:2C:glasses"),
        ("Pass 👂", "pass:ear"),
        ("contra Wave", "contra:wave"),
        ("double kems", "double"),
    ],
)
def test_a_move_can_be_typed(typed, action):
    assert SCREEN.understand(scene(table_of()), typed, WORDS) == action


def test_a_typed_contra_must_name_a_gesture():
    with pytest.raises(Refusal, match="name-gesture"):
        SCREEN.understand(scene(table_of()), "contra", WORDS)


def test_the_reveal_tells_all_four_gestures():
    moves = {0: "swap:KC:2C:ear", 1: "swap:KC:2D:nose", 2: "pass:wink", 3: "contra:thumb"}
    assert [SCREEN.narrate(event, WORDS) for event in beat(table_of(), moves).events] == [
        "📣 Di: “Contra Kems, 👍 Thumb!” Wrong signal, or no rival holds four: −2 for Bo and Di.",
        "👂 Ana is beaten to K♣\ufe0e.",
        "👃 Bo takes K♣\ufe0e and gives 2♦.",
        "😉 Cy passes.",
        "🥱 Di passes.",
    ]
