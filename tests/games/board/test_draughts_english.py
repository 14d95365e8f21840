from random import Random

import pytest
from msgspec.structs import replace

from games.board.draughts import GAME, position_of
from games.board.draughts_english import MOVEMENT
from games.board.duel import BLACK, WHITE
from games.core.types import Refusal
from tests.games.board.duels import offered, played, reason
from tests.helpers import started


def board(fen="", **options):
    return started(GAME, variant="english", position=fen, **options)


def test_perft_gives_the_published_figures():
    counts = [MOVEMENT.perft(MOVEMENT.setup(""), depth) for depth in range(1, 8)]
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740]


def test_black_moves_first_from_1_to_12():
    assert GAME.actors(board()) == (BLACK,)
    assert offered(GAME, board()) == {"9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"}


def test_a_man_does_not_capture_backward():
    assert offered(GAME, board("B:W14:B18")) == {"18-22", "18-23"}


def test_a_king_goes_one_step_either_way():
    assert offered(GAME, board("B:W5:BK18")) == {"18-14", "18-15", "18-22", "18-23"}
    assert offered(GAME, board("B:W14:BK18")) == {"18x9"}
    assert reason(GAME, board("B:W5:BK18"), "18-27") == "king-step-english"


def test_any_capture_may_be_chosen_but_must_be_completed():
    state = board("B:W14,15,23:B10")
    assert offered(GAME, state) == {"10x17", "10x26"}
    assert reason(GAME, state, "10x19") == "must-capture-english"


def test_crowning_ends_the_move():
    assert position_of(played(GAME, board("B:W26,27:B22"), "22x31")) == "W:W27:BK31"


def test_a_king_s_round_trip_is_one_move():
    state = board("B:W14,15,22,23:BK10")
    assert offered(GAME, state) == {"10x10"}
    assert played(GAME, state, "10x10").ended.winner == BLACK


@pytest.mark.parametrize("draws", ["box", "fmjd"])
def test_forty_moves_each_with_only_kings_draw(draws):
    state = replace(board("W:WK32,21:BK1", draws=draws), quiet=78)
    assert played(GAME, state, "32-27").ended is None
    assert played(GAME, state, "32-27 1-6").ended.why == "forty-moves"
    assert played(GAME, state, "21-17 1-6").plies_to_draw == 79


def test_a_position_must_fit_the_variant_that_is_chosen():
    assert board("W:W5:B10").turn == WHITE
    for fen, variant, why in (
        ("W:W5:B10", "international", "uncrowned"),
        ("W:W33:B1", "english", "square"),
        ("W:W20:B30", "english", "uncrowned"),
        ("W:W12:B3,8", "english", "over"),
    ):
        with pytest.raises(Refusal, match=why):
            started(GAME, variant=variant, position=fen)


def test_every_move_agrees_with_py_draughts():
    from draughts import AmericanBoard

    rng = Random(0)
    for _ in range(15):
        state, theirs = board(), AmericanBoard()
        while not state.ended:
            # Its board is ours turned round, with the colours swapped, and it lets a capture be declined.
            legal = [move for move in theirs.legal_moves if move.captured_list] or list(theirs.legal_moves)
            by_ends = {(32 - move.square_list[0], 32 - move.square_list[-1]): move for move in legal}
            following = [played(GAME, state, action) for action in sorted(offered(GAME, state))]
            assert {(each.last.path[0], each.last.path[-1]) for each in following} == by_ends.keys()
            if len(following) > len(by_ends):
                break
            state = rng.choice(following)
            theirs.push(by_ends[state.last.path[0], state.last.path[-1]])
