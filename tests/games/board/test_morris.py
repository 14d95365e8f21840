import pytest
from msgspec.structs import replace

from games.board.duel import Ended
from games.board.morris import GAME, State
from games.board.morris_moves import geometry
from tests.conformance.probes.morris import position
from tests.games.board.duels import offered, played, reason
from tests.helpers import started


def at(own, enemy, **settings):
    return State(position(own, enemy, **settings))


def moves(state, start):
    return {action for action in offered(GAME, state) if action.startswith(start)}


def test_each_side_places_nine_men_before_any_slides():
    state = played(GAME, started(GAME), "a1 d1 g1 g4 g7 d7 a7 a4 d2 b2 b4 b6 d6 f6 f4 f2 c3")
    assert offered(GAME, state) == {"c4", "c5", "d3", "d5", "e3", "e4", "e5"}
    assert moves(played(GAME, state, "e5"), "c3") == {"c3-c4", "c3-d3"}


def test_a_man_slides_along_a_line_to_the_next_free_point():
    assert moves(at("d2 a7 g7 c5", "d1 e4 f6 b6"), "d2") == {"d2-b2", "d2-d3", "d2-f2"}


def test_a_mill_takes_a_man_that_is_not_in_a_mill():
    assert moves(at("a1 d1", "a7 d7 g7 c3 e5", unplaced=4), "g1") == {"g1xc3", "g1xe5"}


def test_if_every_man_is_in_a_mill_any_may_be_taken():
    assert moves(at("a1 d1", "a7 d7 g7", unplaced=4), "g1") == {"g1xa7", "g1xd7", "g1xg7"}


def test_a_double_mill_takes_one_man():
    assert moves(at("a1 d1 g4 g7", "c3 e5", unplaced=4), "g1") == {"g1xc3", "g1xe5"}


def test_a_man_makes_no_mill_with_the_point_that_it_leaves():
    assert moves(at("a1 d1 c5 f6", "c3 e5 b6 f2"), "d1-g1") == {"d1-g1"}


def test_three_men_fly_and_the_other_side_does_not():
    state = at("a1 c4 f6", "d1 e4 b6 g7")
    assert len(offered(GAME, state)) == 3 * 17
    assert moves(played(GAME, state, "a1-f2"), "g7") == {"g7-d7", "g7-g4"}


def test_two_men_have_lost():
    assert played(GAME, at("a1 d1 g4 c5", "c3 e5 b6"), "g4-g1xc3").ended == Ended("two-men", winner=0)


def test_men_in_hand_count():
    assert played(GAME, started(GAME), "a1 a7 d1 d7 g1xa7").ended is None


def test_a_side_with_no_move_loses():
    assert played(GAME, at("a4 d2 g7 f4 c5", "a1 d1 g1 g4"), "c5-d5").ended == Ended("blocked", winner=0)


def test_the_third_repetition_draws():
    state = played(GAME, at("a1 c4 f6 d3", "g1 e4 b6 d7"), "a1-a4 g1-g4 a4-a1 g4-g1 a1-a4 g1-g4 a4-a1")
    assert state.ended is None
    assert played(GAME, state, "g4-g1").ended == Ended("repetition")


def test_fifty_moves_each_without_a_mill_draw():
    state = replace(at("a1 d1 g4 c5", "c3 e5 b6 f2"), quiet=98)
    assert played(GAME, state, "c5-d5").ended is None
    assert played(GAME, state, "c5-d5 c3-c4").ended == Ended("no-progress")
    assert played(GAME, state, "g4-g1xc3").quiet == 0


def test_diagonals_add_four_mills_and_join_the_corners():
    assert [len(geometry(diagonals).mills) for diagonals in (False, True)] == [16, 20]
    for setting, expected in (("off", {"c3"}), ("on", {"c3xd7", "c3xg4"})):
        assert moves(played(GAME, started(GAME, diagonals=setting), "a1 d7 b2 g4"), "c3") == expected
    assert moves(at("a1 c5 f6 e3", "a4 d1 g7 e4", diagonals=True), "a1") == {"a1-b2"}


def test_the_only_move_plays_itself():
    assert GAME.forced_action(at("a1 d1 g1 g4", "a4 d2 f4 c5")) == (0, "g4-g7")


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("a1-a2", "off-board"),
        ("a4", "all-placed"),
        ("c3-c4", "not-your-piece"),
        ("a1-d1", "occupied"),
        ("a1-b2", "too-far"),
        ("a1-a4xc3", "no-mill"),
        ("g4-g1", "name-a-man"),
        ("g4-g1xd7", "in-a-mill"),
        ("g4-g1xf2", "no-enemy"),
    ],
)
def test_an_illegal_move_gets_its_reason(action, expected):
    assert reason(GAME, at("a1 d1 g4 c5", "a7 d7 g7 c3"), action) == expected


def test_no_man_moves_while_there_are_more_to_place():
    assert reason(GAME, played(GAME, started(GAME), "a1 g7"), "a1-d1") == "place-first"
