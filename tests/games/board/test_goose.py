from itertools import product

import pytest

from games.board.goose import GAME, Held, Released, SentBack, State, way_from
from games.core.types import ROLL
from tests.games.board.races import press, race_at
from tests.helpers import started, throws

either_option = pytest.mark.parametrize("swap", [False, True])


def board(*squares, swap=False, trapped=()):
    return State(race_at(*squares, missing=trapped), swap, (0,) * len(squares), trapped)


def roll(state, *dice):
    """Each pair of dice is thrown by the first seat that is awaited."""
    for pair in dice:
        state = press(GAME, state, GAME.actors(state)[0], *pair)
    return state


def way(square, *dice):
    return [leg.to for leg in way_from(square, dice)]


def test_pawns_start_off_the_board_and_move_by_two_dice():
    assert roll(started(GAME), (3, 4)).race.squares == (7, 0)


def test_pawns_return_unless_the_table_chooses_to_swap():
    assert (started(GAME).swap, started(GAME, occupied="swap").swap) == (False, True)


def test_the_first_to_land_exactly_on_63_wins_before_later_seats_throw():
    state = roll(press(GAME, board(59, 61, 8), 1), (1, 3))
    result = GAME.result(state)
    assert (result.scores, result.places, GAME.actors(state)) == ((63, 61, 8), (1, 2, 3), ())


def test_a_surplus_is_walked_backwards():
    assert way(61, 2, 3) == [60]


def test_from_the_start_six_and_three_goes_to_26_and_four_and_five_to_53():
    assert [way(0, *dice) for dice in ((6, 3), (3, 6), (4, 5), (5, 4))] == [[26], [26], [53], [53]]


def test_from_elsewhere_a_nine_is_only_a_nine():
    assert way(1, 6, 3) == way(1, 4, 5) == [10]


@pytest.mark.parametrize("square", [9, 18, 27, 36, 45, 54])
def test_a_butterfly_repeats_the_throw(square):
    assert way(square - 2, 1, 1) == [square, square + 2]


def test_from_60_a_twelve_goes_backwards_over_a_butterfly_to_the_spider():
    assert way(60, 6, 6) == [54, 42, 30]


def test_from_43_an_eleven_goes_54_61():
    assert way(43, 5, 6) == [54, 61]


@pytest.mark.parametrize(("square", "end"), [(6, 12), (42, 30), (58, 1)])
def test_the_bird_the_spider_and_the_rockfall_move_a_pawn(square, end):
    assert way(square - 3, 1, 2) == [square, end]


def test_every_throw_ends_on_a_square_where_a_pawn_can_rest():
    restless = {6, 9, 18, 27, 36, 42, 45, 54, 58}
    resting = set(range(63)) - restless
    ends = {way(square, *dice)[-1] for square in resting for dice in product(range(1, 7), repeat=2)}
    assert ends == resting - {0} | {63}


def test_a_pawn_that_ends_on_an_occupied_square_goes_back():
    assert roll(board(10, 15), (2, 3)).race.squares == (10, 15)


def test_with_the_swap_option_the_other_pawn_goes_back():
    state, events = GAME.play(board(10, 15, swap=True), 0, ROLL, throws(2, 3))
    assert (state.race.squares, events[-1]) == ((15, 10), SentBack(1, "swap", 10))


def test_a_swap_sends_back_both_pawns_that_left_the_nut():
    assert roll(board(40, 47, 47, swap=True), (3, 4)).race.squares == (47, 40, 40)


def test_a_pawn_sent_back_to_the_start_may_still_open():
    assert roll(board(0, 26), (6, 3), (1, 1), (4, 5)).race.squares == (53, 28)


def test_occupied_is_judged_on_the_final_square_and_the_whole_move_is_undone():
    assert roll(board(3, 12), (1, 2)).race.squares == (3, 12)
    assert roll(board(60, 62), (2, 2)).race.squares == (60, 62)
    assert roll(board(3, 5), (2, 2)).race.squares == (7, 5)


@either_option
def test_a_pawn_is_not_in_its_own_way(swap):
    [threw] = GAME.play(board(62, 5, swap=swap), 0, ROLL, throws(1, 1)).events
    assert [leg.to for leg in threw.trip.legs] == [62]


def test_the_owl_costs_exactly_one_turn():
    state = roll(board(15, 1), (2, 2), (1, 1))
    assert GAME.actors(state) == (1,)
    assert GAME.actors(roll(state, (1, 1))) == (0, 1)


def test_a_pawn_turned_away_from_the_owl_misses_nothing():
    assert GAME.actors(roll(board(15, 19), (2, 2), (1, 1))) == (0, 1)


def test_going_back_to_the_owl_costs_no_second_turn():
    assert GAME.actors(roll(board(19, 23), (2, 2), (1, 1))) == (0, 1)
    assert GAME.actors(roll(board(19, 23, swap=True), (2, 2), (1, 1))) == (0, 1)


def test_a_pawn_swapped_off_the_owl_still_misses_its_turn():
    state = roll(board(15, 14, 1, swap=True), (2, 2), (2, 3), (1, 1))
    assert (state.race.squares, GAME.actors(state)) == ((14, 19, 3), (2,))


@pytest.mark.parametrize(("square", "trap"), [(31, "web"), (52, "nut")])
def test_a_trapped_pawn_waits_round_after_round(square, trap):
    state, events = GAME.play(board(square - 2, 1), 0, ROLL, throws(1, 1))
    assert events[-1] == Held(0, trap)
    assert GAME.actors(roll(state, (1, 1), (1, 1), (1, 1))) == (1,)


@either_option
def test_the_next_pawn_takes_over_the_web(swap):
    state = roll(board(26, 31, swap=swap, trapped=(1,)), (2, 3))
    assert (state.race.squares, state.trapped) == ((31, 26), (0,))


@either_option
def test_both_pawns_leave_the_nut_for_the_square_that_the_second_came_from(swap):
    state = roll(board(47, 52, swap=swap, trapped=(1,)), (2, 3))
    assert (state.race.squares, state.trapped) == ((47, 47), ())


def test_a_pawn_freed_before_its_place_throws_in_that_round_and_holds_up_later_seats():
    state = roll(press(GAME, board(26, 31, 1, trapped=(1,)), 2), (2, 3))
    assert (GAME.actors(state), state.race.squares) == ((1,), (31, 26, 1))
    assert press(GAME, state, 1, 1, 1, 2, 2).race.squares == (31, 28, 5)


def test_a_pawn_freed_after_its_place_throws_in_the_next_round():
    state = roll(board(31, 26, 1, trapped=(0,)), (2, 3))
    assert GAME.actors(state) == (2,)
    assert GAME.actors(roll(state, (1, 1))) == (0, 2)


@pytest.mark.parametrize("longest", [0, 1])
def test_if_every_pawn_is_trapped_the_one_trapped_longest_plays_on(longest):
    other = 1 - longest
    state = board(*((31, 50) if longest == 0 else (50, 31)), trapped=(longest,))
    state, events = GAME.play(state, other, ROLL, throws(1, 1))
    assert (events[-1], GAME.actors(state), state.trapped) == (Released(longest), (longest,), (other,))


def test_a_round_in_which_nobody_can_throw_passes_by_itself():
    state = roll(board(15, 31, trapped=(1,)), (2, 2))
    assert (GAME.actors(state), state.trapped) == ((0,), (1,))
