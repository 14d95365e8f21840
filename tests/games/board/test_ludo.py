import pytest

from games.board import ludo
from games.board.ludo import FOOT, GAME, HOME, OFF, START, TOP, Finished, Move, Threw
from games.core.types import ROLL
from tests.games.board.ludo_boards import board, opposite, roll
from tests.helpers import refusal_of, started, throws


@pytest.mark.parametrize(("length", "pawns"), [("full", 4), ("quick", 2)])
def test_every_pawn_starts_at_home(length, pawns):
    assert started(GAME, 3, length=length).pawns == ((HOME,) * pawns,) * 3


def test_start_squares_are_fourteen_apart_and_two_players_sit_opposite():
    assert [ludo.square_of(seat, START, 4) for seat in range(4)] == [0, 14, 28, 42]
    assert [ludo.square_of(seat, START, 3) for seat in range(3)] == [0, 14, 28]
    assert [ludo.square_of(seat, START, 2) for seat in range(2)] == [0, 28]


def test_the_foot_of_a_ladder_is_the_square_before_the_start():
    assert [ludo.square_of(seat, FOOT, 4) for seat in range(4)] == [55, 13, 27, 41]


@pytest.mark.parametrize("face", range(1, 6))
def test_a_throw_with_no_move_passes_the_turn(face):
    state, events = GAME.play(started(GAME), 0, ROLL, throws(face))
    assert (state.pawns, state.turn, events) == (started(GAME).pawns, 1, [Threw(0, face)])


def test_a_six_brings_a_pawn_out_and_earns_another_throw():
    state = roll(started(GAME), 6)
    assert (state.pawns[0], state.turn, GAME.legal(state, 0)) == ((START, HOME, HOME, HOME), 0, (ROLL,))


def test_a_six_earns_another_throw_even_when_nothing_can_move():
    assert roll(board([FOOT], [HOME]), 6, 6, 6, 6).turn == 0


def test_a_six_may_move_another_pawn_instead_but_something_must_move():
    state = roll(board([10, HOME, HOME], [HOME]), 6)
    assert GAME.legal(state, 0) == ("move:10", "move:0")
    state = GAME.play(state, 0, "move:10", throws()).state
    assert (state.pawns[0], state.turn) == ((16, HOME, HOME), 0)


def test_the_only_move_plays_itself():
    state, events = GAME.play(board([10, HOME], [HOME]), 0, ROLL, throws(4))
    assert (state.pawns[0], state.turn, events) == ((14, HOME), 1, [Threw(0, 4, Move(10, 14))])


def test_landing_exactly_on_an_opponent_sends_it_home():
    assert roll(board([10], [opposite(13), 5]), 3).pawns == ((13,), (5, HOME))


@pytest.mark.parametrize("spot", [START, FOOT])
def test_no_square_is_safe(spot):
    assert roll(board([opposite(spot) - 2], [spot]), 2).pawns[1] == (HOME,)


def test_a_pawn_stops_behind_another():
    assert roll(board([10], [opposite(13)]), 5).pawns == ((12,), (opposite(13),))


def test_a_pawn_cannot_jump_one_opponent_to_capture_the_next():
    assert roll(board([10], [opposite(13), opposite(15)]), 5).pawns[0] == (12,)


@pytest.mark.parametrize("face", [3, 5])
def test_a_pawn_stops_behind_its_own_colour(face):
    assert ludo.choices(roll(board([13, 10], [HOME]), face))["move:10"] == Move(10, 12)


def test_going_zero_squares_is_no_move():
    assert GAME.play(board([10], [opposite(11)]), 0, ROLL, throws(4)).events == [Threw(0, 4)]


def test_entering_captures_an_opponent_on_the_start_square():
    assert roll(board([HOME], [opposite(START)]), 6).pawns == ((START,), (HOME,))


def test_entering_is_barred_by_ones_own_pawn():
    assert roll(board([START, HOME], [HOME]), 6).pawns[0] == (7, HOME)


def test_a_pawn_stops_at_the_foot_of_its_ladder_whatever_is_left():
    assert roll(board([FOOT - 2], [HOME]), 5).pawns[0] == (FOOT,)


def test_a_pawn_passes_the_foot_of_another_ladder():
    assert roll(board([26], [FOOT + 1]), 5).pawns[0] == (31,)


def test_an_opponent_at_the_foot_is_captured_only_by_an_exact_throw():
    state = board([FOOT - 3], [opposite(FOOT)])
    assert roll(state, 3).pawns == ((FOOT,), (HOME,))
    assert roll(state, 4).pawns == ((FOOT - 1,), (opposite(FOOT),))


@pytest.mark.parametrize(("below", "needed"), list(enumerate([1, 2, 3, 4, 5, 6, 6])))
def test_a_step_takes_its_own_number_or_in_a_quick_match_at_least_that(below, needed):
    def climbing_throws(quick):
        state = board([FOOT + below], [HOME], quick=quick)
        return [face for face in range(1, 7) if roll(state, face).pawns[0] == (FOOT + below + 1,)]

    assert climbing_throws(quick=False) == [needed]
    assert climbing_throws(quick=True) == list(range(needed, 7))


def test_one_pawn_to_a_step():
    assert roll(board([FOOT + 2, FOOT + 1], [HOME]), 2).pawns[0] == (FOOT + 2, FOOT + 1)


def test_the_first_with_all_pawns_off_wins_and_the_others_play_on():
    state, events = GAME.play(board([OFF, TOP], [OFF, 3], [OFF, TOP]), 0, ROLL, throws(6))
    assert events[-1] == Finished(0, place=1)
    assert (GAME.result(state), GAME.out(state), state.turn) == (None, (0,), 1)
    state = roll(state, 1, 1)
    assert state.turn == 1
    result = GAME.result(roll(state, 1, 6))
    assert (result.places, result.scores) == ((1, 3, 2), (2, 1, 2))


def test_a_quick_match_ends_with_the_first_player_out_and_not_the_first_pawn():
    state = roll(board([TOP, TOP - 1], [TOP, TOP - 1], [OFF, HOME], [TOP, 9], quick=True), 6)
    assert GAME.result(state) is None
    assert GAME.result(roll(state, 6, 6)).places == (1, 3, 2, 3)


def test_players_with_as_many_pawns_off_share_a_place():
    assert GAME.result(roll(board([TOP], [5], [40], quick=True), 6)).places == (1, 2, 2)


def test_the_view_remembers_each_seats_latest_turn():
    state = roll(board([5], [5]), 2, 6, 3, 4)
    assert [(threw.seat, threw.face) for threw in state.recent] == [(1, 6), (1, 3), (0, 4)]


def test_a_refusal_names_its_rule():
    before = board([20, 10, HOME], [HOME])
    assert refusal_of(GAME, before, 0, "move:10").reason == "throw-first"
    assert refusal_of(GAME, roll(before, 3), 0, ROLL).reason == "already-thrown"
    assert refusal_of(GAME, roll(before, 3), 0, "move:0").reason == "pawn-cannot-move"
