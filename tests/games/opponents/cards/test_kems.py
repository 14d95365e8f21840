import pytest

from games.cards.kems import GAME
from games.cards.kems_beat import move_of
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from tests.games.cards.kems_tables import EIGHTS, SEVENS, beat, table_of
from tests.helpers import card, cards

LEVELS = [Level.EASY, Level.NORMAL, Level.HARD]
every_level = pytest.mark.parametrize("level", LEVELS)


def choices(state, seat, level):
    return {answer(question_for(GAME, state, seat, level, str(salt))).action for salt in range(12)}


def after_taking_three_kings(seat, hand):
    state = table_of({seat: hand}, table="KC KD KH 10C")
    for take, give in zip(["KC", "KD", "KH"], hand.split(), strict=False):
        state = beat(state, {seat: f"swap:{take}:{give}:yawn"}).state
    return state


@every_level
def test_a_computer_takes_the_card_that_it_collects(level):
    state = table_of({0: "KD KH 4C 9C"})
    assert {move_of(action).take for action in choices(state, 0, level)} == {card("KC")}


@every_level
def test_a_computer_signals_with_four_and_never_without(level):
    assert choices(table_of({0: SEVENS}), 0, level) == {"pass:wink"}
    assert not any("wink" in one for beats in range(20) for one in choices(table_of(beats=beats), 0, level))


@every_level
def test_a_computer_goes_by_its_partners_signal_and_not_by_the_hidden_hand(level):
    assert choices(beat(table_of(), {2: "pass:wink"}).state, 0, level) == {"kems"}
    assert "kems" not in choices(beat(table_of({2: SEVENS})).state, 0, level)


@every_level
def test_a_computer_with_four_of_its_own_calls_double(level):
    assert choices(beat(table_of({0: EIGHTS}), {2: "pass:wink"}).state, 0, level) == {"double"}


@pytest.mark.parametrize(
    ("beats", "actions"),
    [(0, {2: "pass:wink"}), (1, {1: "pass:wink"}), (1, {1: "swap:KC:2D:ear", 2: "swap:KC:2H:wink"})],
    ids=["in the first beat", "by a rival", "with a swap that failed"],
)
def test_a_wink_is_not_always_the_signal(beats, actions):
    assert "kems" not in choices(beat(table_of(beats=beats), actions).state, 0, Level.EASY)


def test_normal_leaves_a_rank_that_has_been_swept_away():
    state = table_of({0: "KD 6D 7H 9S"}, swept=cards("KH"))
    assert {move_of(action).take for action in choices(state, 0, Level.EASY)} == {card("KC")}
    assert card("KC") not in {move_of(action).take for action in choices(state, 0, Level.NORMAL)}


def test_hard_calls_contra_on_a_new_gesture_only_from_a_rival_who_seems_to_hold_four():
    watched = after_taking_three_kings(1, "6D 7D 8D KS")
    assert choices(beat(watched, {1: "pass:ear"}).state, 0, Level.HARD) == {"contra:ear"}
    for state in (beat(watched).state, beat(table_of(), {1: "pass:ear"}).state):
        assert not any(action.startswith("contra") for action in choices(state, 0, Level.HARD))


def test_hard_is_not_bluffed_when_it_holds_the_fourth_card_itself():
    state = table_of({0: "KS 3C 4C 5C"}, table="KC KD KH 10C")
    for swap in ("KC:2D", "KD:3D", "KH:4D"):
        state = beat(state, {1: f"swap:{swap}:yawn"}).state
    bluffed = choices(beat(state, {1: "pass:ear"}).state, 0, Level.HARD)
    assert not any(action.startswith("contra") for action in bluffed)


def test_hard_mixes_feints_with_its_signal_when_its_four_is_plain_to_see():
    gestures = {
        move_of(one).gesture for one in choices(after_taking_three_kings(0, "6D 7D 8D KS"), 0, Level.HARD)
    }
    assert {"wink"} < gestures
    assert "yawn" not in gestures
