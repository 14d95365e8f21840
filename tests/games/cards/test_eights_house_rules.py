from collections import Counter

import pytest

from games.cards.eights import GAME
from games.cards.eights_state import Drew
from games.core.chance import SeededChance, seed_from
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from tests.games.cards.eights_tables import STOCK, after, offered, position, stacking
from tests.helpers import card, cards, refusal_of, seeded, started


def until(pile, *hands, stock):
    return position(pile, *hands, stock=stock, rules=("until",))


def test_the_options_reach_the_table_and_name_the_variant():
    assert started(GAME).table.rules == ()
    assert started(GAME, twos="stack", draw="until").table.rules == ("stack", "until")
    assert GAME.variant({"twos": "stack", "draw": "one"}) == "eights-stack"


class TestStacking:
    def test_a_two_is_answered_only_by_a_two_or_a_joker(self):
        state = after(stacking("2H 3C 4C", "2S X1 8C 9H", "4S 6S"), "2H")
        assert offered(state, 1) == {"2S", "X1", "draw"}
        assert {refusal_of(GAME, state, 1, action).reason for action in ("9H", "8C:S", "pass")} == {
            "answer-or-draw"
        }

    def test_a_two_of_any_suit_answers_a_joker(self):
        assert offered(after(stacking("X1 3C 4C", "2S 9H 9C"), "X1"), 1) == {"2S", "draw"}

    def test_whoever_does_not_answer_draws_them_all_and_loses_the_turn(self):
        state = after(stacking("2H 3C 4C", "X1 8C 9H", "4S 6S"), "2H", "X1", "draw")
        assert set(state.hands[2]) == set(cards("4S 6S 3D 4D 6D 9D"))
        assert (state.table.turn, state.table.stacked) == (0, 0)

    def test_of_several_twos_only_the_top_one_adds(self):
        assert after(stacking("2H 3C 4C", "2C 2S 9H 9C", "4S"), "2H", "2C,2S").table.stacked == 4

    def test_a_last_card_cannot_be_answered(self):
        state = after(stacking("2H 3C 4C", "2S", "X1"), "2H", "2S")
        assert GAME.result(state).scores == (3 + 4, -10, 50 + 3 + 4 + 6 + 9)

    def test_drawing_does_not_show_whether_an_answer_was_held(self):
        views = [
            GAME.view(after(stacking("2H 3C 4C", hand), "2H", "draw"), None) for hand in ("2S 9H", "9S 9C")
        ]
        assert views[0] == views[1]

    @pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
    def test_a_computer_passes_the_draw_on(self, level):
        state = after(stacking("2H 3C 4C", "2S 9H 9C"), "2H")
        assert answer(question_for(GAME, state, 1, level, "")).action == "2S"


class TestDrawingUntilACardFits:
    def test_one_press_draws_up_to_the_first_card_that_fits_which_must_be_played(self):
        state, events = GAME.play(until("5H", "3C", "4C", stock="3D 4D 9H 6H"), 0, "draw", seeded())
        assert (events[0], state.stock, offered(state)) == (Drew(0, 3), cards("6H"), {"9H"})

    def test_the_pile_is_shuffled_when_the_stock_holds_none(self):
        state = after(until("9H 5H", "3C", "4C", stock="3D 4D"), "draw")
        assert (set(state.hands[0]), state.table.pile) == (set(cards("3C 3D 4D 9H")), cards("5H"))

    def test_the_turn_is_passed_when_no_card_is_left(self):
        state = after(until("5H", "3C", "4C", stock="3D 4D"), "draw")
        assert (len(state.hands[0]), offered(state)) == (3, {"pass"})

    def test_a_penalty_is_still_two_cards(self):
        assert len(after(until("5H", "2H 3C 4C", "4S", stock=STOCK), "2H").hands[1]) == 3


def test_with_equal_luck_each_reshuffle_has_draws_of_its_own():
    keys = Counter()

    class Watched(SeededChance):
        def draw(self, message, bound):
            keys[message] += 1
            return super().draw(message, bound)

    chance = Watched(seed_from(0), equal_luck=True)
    state = position("9C 5H", "2H 3C 4C", "4S", "2C 2S 6S", stock="", rules=("equal",))
    for seat, action in ((0, "2H"), (2, "2C,2S")):
        state = GAME.play(state, seat, action, chance).state
    assert state.table.upcard == card("2S")
    assert list(keys.items()) == [(b"reshuffle:1:1:0", 1), (b"reshuffle:1:2:0", 1)]
