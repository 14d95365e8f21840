import pytest

from games.core.tokens import Tokens
from games.dice.four_two_one import GAME, digits, rank, value
from tests.games.dice.four_two_one_tables import discharging, one_throw_each, with_pot
from tests.games.dice.helpers import after, dice, every_throw, step
from tests.helpers import started

ORDER = """
    421 111 611 666 511 555 411 444 311 333 211 222 654 543 432 321
    665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
    554 553 552 551 544 542 541 533 532 531 522 521 443 442 441 433 431 422 332 331 322 221
"""


def test_all_216_throws_fall_in_the_rules_order():
    from_best = sorted(set(every_throw(3)), key=rank, reverse=True)
    assert [str(digits(hand)) for hand in from_best] == ORDER.split()
    assert len(set(map(rank, from_best))) == 56


def test_hands_have_the_rules_values():
    values = [10, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2] + [1] * 39
    assert [value(dice(hand)) for hand in ORDER.split()[:-1]] == values


def test_the_pot_holds_twenty_tokens_or_ten():
    assert started(GAME).tokens == Tokens((0, 0), 20)
    assert started(GAME, length="quick").tokens == Tokens((0, 0), 10)


def test_in_charging_the_worst_hand_takes_the_value_of_the_best():
    state = after(GAME, started(GAME, 3), "roll 665", "roll 511", "roll 322")
    assert (state.tokens, GAME.actors(state)) == (Tokens((0, 0, 5), 15), (0, 1, 2))


def test_in_charging_everyone_may_press_at_any_time_and_throws_come_in_seat_order():
    state = step(GAME, started(GAME), "roll", seat=1).state
    assert after(GAME, state, "roll 421 665").tokens == Tokens((0, 10), 10)


@pytest.mark.parametrize("best", [421, 665])
def test_221_is_given_exactly_two(best):
    assert after(GAME, started(GAME), f"roll {best}", "roll 221").tokens == Tokens((0, 2), 18)
    assert one_throw_each(discharging(12, 8), best, 221).tokens == Tokens((10, 10))


def test_the_pot_gives_no_more_than_it_has_and_then_the_player_with_most_leads():
    state = after(GAME, with_pot(3, 2, 9, 6), "roll 665", "roll 421", "roll 666")
    assert (state.tokens, state.contest.waiting) == (Tokens((5, 9, 6)), (1, 2, 0))


def test_players_with_no_tokens_after_charging_share_first_place():
    state = after(GAME, with_pot(1, 0, 0, 1, 18), "roll 421", "roll 111", "roll 666", "roll 665")
    assert (GAME.out(state), state.contest.waiting) == ((0, 1), (3, 2))
    assert GAME.result(one_throw_each(state, 665, 666)).places == (1, 1, 3, 4)


def test_whoever_is_charged_with_every_token_has_lost():
    assert GAME.result(after(GAME, started(GAME, length="quick"), "roll 665", "roll 421")).places == (2, 1)


def test_the_others_throw_no_more_often_than_the_leader():
    state = after(GAME, discharging(8, 6, 6), "roll 145", "keep:14 3", "stop", "roll 145", "keep:1 66")
    assert GAME.actors(state) == (2,)


def test_the_best_hand_gives_its_value_to_the_worst_who_leads_next():
    state = one_throw_each(discharging(8, 6, 6), 444, 665, 322)
    assert (state.tokens, state.contest.waiting) == (Tokens((4, 6, 10)), (2, 0, 1))


def test_the_best_hand_gives_at_most_all_that_it_has_and_is_safe():
    state = one_throw_each(discharging(11, 3, 6), 665, 421, 322)
    assert (state.tokens, GAME.out(state), state.contest.waiting) == (Tokens((11, 0, 9)), (1,), (2, 0))
    assert GAME.result(state) is None


def test_a_tie_for_best_is_settled_by_one_throw_and_the_first_hands_set_the_value():
    state = one_throw_each(discharging(8, 6, 6), 333, 333, 665)
    assert GAME.actors(state) == (0, 1)
    assert after(GAME, state, "roll 221", "roll 421").tokens == Tokens((8, 3, 9))


def test_a_tie_for_worst_is_settled_by_one_throw_and_a_221_in_it_changes_no_value():
    state = one_throw_each(discharging(8, 6, 6), 555, 665, 665)
    assert after(GAME, state, "roll 221", "roll 421").tokens == Tokens((3, 11, 6))


def test_when_all_tie_those_who_tie_again_throw_again():
    state = after(
        GAME, one_throw_each(discharging(8, 6, 6), 333, 333, 333), "roll 665", "roll 421", "roll 665"
    )
    assert GAME.actors(state) == (0, 2)
    assert after(GAME, state, "roll 111", "roll 666").tokens == Tokens((8, 3, 9))


def test_in_charging_a_tie_for_best_needs_no_throw():
    assert after(GAME, started(GAME, 3), "roll 333", "roll 333", "roll 665").tokens == Tokens((0, 0, 3), 17)
