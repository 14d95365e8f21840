from games.core.tokens import Tokens
from games.dice.blackjack import GAME
from tests.games.dice.blackjack_tables import EIGHTEEN, OVER, TWELVE, holding
from tests.games.dice.helpers import after
from tests.helpers import refusal_of, started


def test_everyone_starts_with_ten_tokens_or_three():
    assert started(GAME).tokens == Tokens((10, 10))
    assert started(GAME, length="quick").tokens == Tokens((3, 3))


def test_three_dice_are_thrown_and_then_one_two_or_three_added_as_often_as_one_likes():
    assert refusal_of(GAME, started(GAME), 0, "stop").reason == "dice-throw-first"
    state = after(GAME, started(GAME), "roll 111", "add:3 111", "add:2 12", "add:1 2", "add:3 111")
    assert sum(state.hands[0]) == 14
    assert refusal_of(GAME, state, 0, "add:4").reason == "add-or-stop"


def test_21_stops_at_once():
    state = after(GAME, started(GAME), "roll 666", "add:1 3")
    assert (GAME.actors(state), state.tokens) == ((1,), Tokens((10, 10)))


def test_going_over_costs_a_token_into_the_pot():
    assert after(GAME, started(GAME), *OVER).tokens == Tokens((9, 10), 1)


def test_the_nearest_takes_the_pot_and_a_token_from_everyone_so_going_over_costs_two():
    assert after(GAME, started(GAME, 3), *OVER, *EIGHTEEN, *TWELVE).tokens == Tokens((8, 13, 9))


def test_on_a_tie_for_best_nobody_is_paid_and_the_pot_stays():
    assert after(GAME, started(GAME, 3), *OVER, *EIGHTEEN, *EIGHTEEN).tokens == Tokens((9, 10, 10), 1)


def test_if_all_go_over_the_pot_stays_for_the_next_winner():
    state = after(GAME, started(GAME), *OVER, *OVER)
    assert state.tokens == Tokens((9, 9), 2)
    assert after(GAME, state, *EIGHTEEN, *TWELVE).tokens == Tokens((8, 12))


def test_nobody_pays_more_than_they_have():
    assert after(GAME, holding(1, 5, 5), *OVER, *EIGHTEEN, *TWELVE).tokens == Tokens((0, 7, 4))


def test_a_player_with_no_tokens_stays_until_a_round_is_won_and_may_win_it():
    state = after(GAME, holding(1, 5), *OVER, *OVER)
    assert (state.tokens.held, GAME.out(state), GAME.result(state)) == ((0, 4), (), None)
    assert after(GAME, state, *TWELVE, *EIGHTEEN).tokens == Tokens((3, 3))


def test_the_lead_passes_left_and_over_those_who_dropped_out():
    assert after(GAME, started(GAME, 3), *EIGHTEEN, *TWELVE, *TWELVE).waiting == (1, 2, 0)
    state = after(GAME, holding(5, 1, 5), *EIGHTEEN, *TWELVE, *TWELVE)
    assert (state.waiting, GAME.out(state)) == ((2, 0), (1,))


def test_whoever_collects_all_wins_and_the_others_are_placed_by_how_long_they_lasted():
    state = after(GAME, holding(5, 1, 2, 1), *EIGHTEEN, *TWELVE * 3, *TWELVE, *EIGHTEEN)
    result = GAME.result(state)
    assert (result.scores, result.places) == ((9, 0, 0, 0), (1, 3, 2, 3))
    assert GAME.at_version(1).result(state).places == (1, 2, 2, 2)
