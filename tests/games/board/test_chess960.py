import pytest

from games.board.chess import GAME, movement_for
from games.core.options import complete
from tests.games.board.duels import offered, played, reason
from tests.helpers import Scripted, started

CASTLES = "1r3kr1/5pp1/8/8/8/8/5PP1/1R3KR1 w KQkq - 0 1"


def board(fen):
    return started(GAME, variant="960", position=fen)


@pytest.mark.parametrize(("draw", "rank"), [(0, "bbqnnrkr"), (518, "rnbqkbnr"), (959, "rkrnnqbb")])
def test_the_start_is_drawn_by_its_scharnagl_number(draw, rank):
    state = GAME.start(2, complete(GAME.options, {"variant": "960"}), Scripted([draw])).state
    assert state.fen == f"{rank}/pppppppp/8/8/8/8/PPPPPPPP/{rank.upper()} w KQkq - 0 1"


def test_a_given_position_draws_nothing():
    options = complete(GAME.options, {"variant": "960", "position": CASTLES.replace("KQkq", "GBgb")})
    assert GAME.start(2, options, Scripted()).state.fen == CASTLES


def test_perft_gives_the_published_figures():
    movement = movement_for({"variant": "960"})
    start = movement.setup("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9")
    assert [movement.perft(start, depth) for depth in (1, 2, 3)] == [21, 528, 12189]


def test_castling_ends_on_the_usual_squares_and_takes_nothing():
    state = played(GAME, board(CASTLES), "f1g1 f8b8")
    assert state.fen.startswith("2kr2r1/5pp1/8/8/8/8/5PP1/1R3RK1 w - ")
    assert (state.taken, state.last.san) == ("", "O-O-O")


def test_the_king_may_not_castle_across_an_attacked_square():
    state = board("3r3k/8/8/8/8/8/8/1R3K2 w Q - 0 1")
    assert "f1b1" not in offered(GAME, state)
    assert reason(GAME, state, "f1b1") == "castling"
