from games.board import ludo
from games.board.ludo import FOOT, GAME, HOME, OFF, START, Move, Threw
from games.core.types import ROLL
from tests.games.board.ludo_boards import board, opposite, roll
from tests.helpers import started, throws


def moves(face, own, others=(HOME,), quick=False):
    return list(ludo.choices(board(own, others, quick=quick, face=face, classic=True)).values())


def test_a_pawn_jumps_over_any_other():
    assert Move(10, 14) in moves(4, (10, 11), (opposite(12),))


def test_a_pawn_captures_by_landing_and_never_lands_on_its_own_colour():
    assert moves(3, (7, 10), (opposite(13),)) == [Move(10, 13, victim=1)]


def test_a_pawn_on_its_own_start_square_is_safe_and_keeps_others_off():
    assert moves(2, (opposite(START) - 2,), (START,)) == []
    assert moves(3, (opposite(START) - 2,), (START,)) != []


def test_a_pawn_on_anothers_start_square_is_captured_by_one_that_comes_out():
    assert moves(6, (HOME,), (opposite(START),)) == [Move(HOME, START, victim=1)]
    assert moves(5, (HOME,)) == []
    assert moves(6, (HOME, START)) == [Move(START, 7)]


def test_the_ladder_is_walked_by_the_throw_and_is_out_of_reach_of_the_ring():
    assert moves(5, (FOOT - 2,), (opposite(3),)) == [Move(FOOT - 2, FOOT + 3)]
    assert moves(2, (FOOT + 1,)) == [Move(FOOT + 1, FOOT + 3)]


def test_the_goal_takes_an_exact_throw_also_in_a_quick_match():
    assert moves(3, (OFF, OFF - 3)) == [Move(OFF - 3, OFF)]
    assert moves(4, (OFF - 3,)) == moves(4, (OFF - 3,), quick=True) == []


def test_a_third_six_in_a_row_moves_nothing_and_loses_the_turn():
    before = roll(board((10,), (HOME,), classic=True), 6, 6)
    state, events = GAME.play(before, 0, ROLL, throws(6))
    assert (state.pawns, state.turn, events) == (((22,), (HOME,)), 1, [Threw(0, 6, lost=True)])
    assert roll(state, 6, 6).turn == 1


def test_by_the_boxs_rules_a_third_six_is_like_any_other():
    assert not started(GAME).classic
    assert started(GAME, variant="classic").classic
    assert roll(board((10,), (HOME,)), 6, 6, 6).turn == 0
