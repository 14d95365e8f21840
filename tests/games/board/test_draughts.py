from random import Random

import pytest
from msgspec.structs import replace

from games.board.draughts import GAME, MOVEMENT
from games.board.draughts_position import fen_of, squares_of
from games.board.duel import Ended
from tests.conformance.probes.draughts import TWIN_CAPTURES
from tests.games.board.duels import offered, played, reason, why_impossible
from tests.helpers import refusal_of, started


def at(fen="", actions="", draws="box"):
    return played(GAME, started(GAME, position=fen, draws=draws), actions)


def moves(fen):
    return offered(GAME, at(fen))


def fen_after(fen, actions):
    return GAME.position(at(fen, actions))


def plies_to_the_end(state):
    """Kings wander, with no capture and no repetition, until a rule stops them."""
    plies = 0
    while not state.ended:
        following = (played(GAME, state, action) for action in sorted(offered(GAME, state)))
        state = next(
            new
            for new in following
            if new.earlier
            and new.position not in new.earlier
            and not any(move.taken for move in MOVEMENT.moves(new.position))
        )
        plies += 1
    return plies, state.ended


def test_white_starts_with_twenty_men_on_31_to_50():
    state = at()
    assert state.turn == 0
    assert squares_of(state.position.own) == tuple(range(31, 51))
    assert squares_of(state.position.enemy) == tuple(range(1, 21))


def test_a_man_steps_diagonally_forward():
    assert moves("W:W28,36:B1") == {"28-22", "28-23", "36-31"}
    assert moves("B:W50:B15,23") == {"15-20", "23-28", "23-29"}


def test_a_man_captures_forward_and_backward_and_must():
    assert moves("W:W28,50:B23,32") == {"28x19", "28x37"}


def test_a_king_flies_until_something_is_in_the_way():
    assert moves("W:WK46:B19,14") == {"46-41", "46-37", "46-32", "46-28", "46-23"}


def test_a_king_captures_at_a_distance_and_lands_where_it_likes():
    assert moves("W:WK46:B23") == {"46x19", "46x14", "46x10", "46x5"}


def test_the_biggest_capture_must_be_played_and_a_king_counts_as_one():
    assert moves("W:W28:BK22,23,14") == {"28x10"}
    assert moves("W:W28:BK22,23") == {"28x17", "28x19"}


def test_a_taken_piece_stays_in_the_way_until_the_move_ends():
    # From 17 the king would go on to take 39, but the taken man on 28 still closes that diagonal.
    assert moves("W:WK46:B28,13,12,39") == {"46x17", "46x21", "46x26"}


def test_no_piece_is_jumped_twice():
    assert moves("W:WK28:B19,37") == {"28x14", "28x10", "28x5", "28x41", "28x46"}


def test_a_man_that_only_passes_the_far_row_is_not_crowned():
    assert fen_after("W:W12:B8,9,25", "12x14") == "B:W14:B25"
    assert fen_after("W:W12:B8,25", "12x3") == "B:WK3:B25"


def test_a_round_trip_is_one_move_whichever_way_it_goes():
    assert moves("W:W38:B22,23,32,33") == {"38x38"}
    assert fen_after("W:W38:B1,22,23,32,33", "38x38") == "B:W38:B1"


def test_captures_that_differ_only_in_their_victims_are_named_by_their_paths():
    assert moves(TWIN_CAPTURES) == {"47x38x24x13x36", "47x38x20x9x36"}
    assert fen_after(TWIN_CAPTURES, "47x38x20x9x36") == "B:WK36:B19"


def test_a_side_with_no_piece_or_no_move_loses():
    assert at("W:W28:B23", "28x19").ended == Ended("wiped-out", winner=0)
    assert at("W:W41,47,50:B36", "50-45").ended == Ended("blocked", winner=0)


@pytest.mark.parametrize("draws", ["box", "fmjd"])
def test_the_third_repetition_draws(draws):
    state = at("W:WK47,36:BK4,15", "47-42 4-9 42-47 9-4 47-42 4-9 42-47", draws)
    assert state.ended is None
    assert played(GAME, state, "9-4").ended == Ended("repetition")


def test_the_box_draws_after_twenty_moves_each_without_a_capture():
    assert plies_to_the_end(at("W:WK47,36:BK4,15")) == (40, Ended("no-progress"))


def test_a_man_s_move_restarts_only_the_federation_s_count():
    assert played(GAME, replace(at(), quiet=39), "32-28").ended == Ended("no-progress")
    assert played(GAME, replace(at(draws="fmjd"), quiet=49), "32-28").quiet == 0
    assert played(GAME, replace(at("W:W28:B1,23"), quiet=39), "28x19").quiet == 0


@pytest.mark.parametrize(
    ("fen", "plies", "why"),
    [
        ("W:WK47,36:BK4,15", 50, "only-kings"),
        ("W:WK47,36,45:BK4", 32, "lone-king"),
        ("W:WK47,36:BK4", 10, "lone-king"),
        ("B:WK47:BK4", 10, "lone-king"),
    ],
)
def test_the_federation_limits_king_moves_and_endgames(fen, plies, why):
    assert plies_to_the_end(at(fen, draws="fmjd")) == (plies, Ended(why))


def test_a_capture_does_not_restart_an_endgame_s_count():
    state = replace(at("B:WK47,36,13:BK4", draws="fmjd"), endgame=3)
    assert played(GAME, state, "4x18").endgame == 2


def test_the_only_move_plays_itself():
    assert GAME.forced_action(at(actions="32-28 19-23")) == (0, "28x19")


def test_a_missed_capture_is_named():
    refusal = refusal_of(GAME, at(actions="32-28 19-23"), 0, "31-26")
    assert (refusal.reason, refusal.details["moves"]) == ("must-capture", "28x19")


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("51-46", "off-board"),
        ("1-6", "not-your-piece"),
        ("28-33", "occupied"),
        ("28-32", "man-step"),
        ("46-47", "king-step"),
        ("28x19", "nothing-to-capture"),
    ],
)
def test_an_illegal_move_gets_its_reason(action, expected):
    assert reason(GAME, at("W:W28,33,K46:B1"), action) == expected


@pytest.mark.parametrize("fen", ["B:W31-33,K5:B1", "b: b1 : wk5,33,32,31.", "B:WK05,31,32,33:B01:H0:F1"])
def test_a_fen_may_be_written_in_several_ways(fen):
    assert GAME.position(at(fen)) == "B:WK5,31,32,33:B1"


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("W:W31", "unreadable"),
        ("W:W31:W32", "unreadable"),
        ("W:W35-31:B1", "unreadable"),
        ("W:W51:B1", "square"),
        ("W:W31:B31", "shared"),
        ("W:W3:B10", "uncrowned"),
        ("W:W30-50:B1", "material"),
        ("W:W31:B", "over"),
        ("B:W41,47:B36", "over"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(fen, expected):
    assert why_impossible(GAME, fen) == f"position-{expected}"


def test_py_draughts_finds_the_same_moves_in_200_random_games():
    from draughts import StandardBoard

    rng, kings_seen = Random(0), 0
    for _ in range(200):
        oracle, position = StandardBoard(), MOVEMENT.setup("")
        for _ in range(160):
            theirs = {
                (m.square_list[0] + 1, m.square_list[-1] + 1, *sorted(s + 1 for s in m.captured_list)): m
                for m in oracle.legal_moves
            }
            ours = [((m.path[0], m.path[-1], *squares_of(m.taken)), m) for m in MOVEMENT.moves(position)]
            assert sorted(key for key, _ in ours) == sorted(theirs), fen_of(position)
            if not ours:
                break
            key, move = rng.choice(ours)
            oracle.push(theirs[key])
            position = MOVEMENT.after(position, move)
            kings_seen += bool(position.kings)
    assert kings_seen > 1000
