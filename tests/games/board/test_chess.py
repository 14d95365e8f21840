import pytest

from games.board.chess import GAME
from games.board.duel import Ended
from games.core.types import Result
from tests.conformance.probes.chess import MOST_MOVES
from tests.games.board.duels import offered, played, reason, why_impossible
from tests.helpers import started


def at(fen="", actions=""):
    return played(GAME, started(GAME, position=fen), actions)


def test_checkmate_wins():
    state = at(actions="f2f3 e7e5 g2g4 d8h4")
    assert state.ended == Ended("checkmate", winner=1)
    assert GAME.result(state) == Result((0, 1), (2, 1))


def test_stalemate_is_a_draw():
    state = at("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "g5g6")
    assert state.ended == Ended("stalemate")
    assert GAME.result(state) == Result((0.5, 0.5), (1, 1))


def test_dead_material_is_a_draw():
    assert at("7k/8/8/8/8/8/1r6/K1N5 w - - 0 1", "a1b2").ended == Ended("dead-material")


def test_the_third_repetition_draws_at_once():
    state = at(actions="g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
    assert state.ended is None
    assert played(GAME, state, "f6g8").ended == Ended("repetition")


def test_a_position_without_its_castling_right_is_another():
    shuffle = "e1d1 e8d8 d1e1 d8e8 "
    assert at("4k3/8/8/8/8/8/8/4K2R w K - 0 1", shuffle * 2).ended is None
    assert at("4k3/8/8/8/8/8/8/4K2R w - - 0 1", shuffle * 2).ended == Ended("repetition")


def test_fifty_moves_each_draw_at_once_unless_the_last_one_mates():
    fen = "7k/R7/6K1/8/8/8/P7/8 w - - 99 80"
    assert at(fen, "a7b7").ended == Ended("no-progress")
    assert at(fen, "a7a8").ended == Ended("checkmate", winner=0)
    assert at(fen, "a2a3").ended is None


def test_a_pawn_takes_en_passant_only_at_once():
    state = at(actions="e2e4 a7a6 e4e5 d7d5")
    assert played(GAME, state, "e5d6").taken == "p"
    assert "e5d6" not in offered(GAME, played(GAME, state, "h2h3 h7h6"))


def test_castling_moves_the_rook_too():
    assert at("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1c1").fen == "4k3/8/8/8/8/8/8/2KR3R b - - 1 1"


def test_a_pawn_becomes_any_piece():
    assert offered(GAME, at("7k/P7/8/8/8/8/8/K7 w - - 0 1")) >= {"a7a8q", "a7a8r", "a7a8b", "a7a8n"}


def test_the_richest_position_offers_218_moves():
    assert len(offered(GAME, at(MOST_MOVES))) == 218


def test_the_only_move_plays_itself():
    assert GAME.forced_action(at(actions="e2e4 f7f5 d1h5")) == (1, "g7g6")
    assert GAME.forced_action(at()) is None


def test_a_recapture_can_be_queued():
    assert "d8d5" in GAME.premoves(at(actions="e2e4 d7d5"), 1)


@pytest.mark.parametrize(
    ("fen", "action", "expected"),
    [
        ("", "e7e5", "not-your-piece"),
        ("", "e2e5", "cannot-go"),
        ("", "e1g1", "castling"),
        ("", "e2e4q", "early-promotion"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castling"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3", "into-check"),
        ("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1", "a2a3", "in-check"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1", "a7a8", "promotion"),
        ("", "0000", "illegal"),
    ],
)
def test_an_illegal_move_gets_its_reason(fen, action, expected):
    assert reason(GAME, at(fen), action) == expected


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("hello", "unreadable"),
        ("7k/8/8/8/8/8/8/KR6 w - - 0 " + "9" * 5000, "unreadable"),
        ("8/8/8/8/8/8/8/KR6 w - - 0 1", "kings"),
        ("P6k/8/8/8/8/8/8/K7 w - - 0 1", "pawns"),
        ("7k/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "material"),
        ("7k/8/8/8/8/8/8/K6R w - - 0 1", "waiting-check"),
        ("7k/8/8/8/8/8/8/KR6 w K - 0 1", "castling"),
        ("7k/8/8/8/8/8/8/KR6 w - e6 0 1", "en-passant"),
        ("7k/5N2/6N1/8/8/8/8/K7 b - - 0 1", "check"),
        ("7k/8/6Q1/8/8/8/8/K7 b - - 0 1", "over"),
    ],
    ids=lambda value: value[:30],
)
def test_an_impossible_position_is_refused_with_its_reason(fen, expected):
    assert why_impossible(GAME, fen) == f"position-{expected}"


def test_black_may_be_first_to_move_from_a_fen():
    assert GAME.actors(at("7k/8/8/8/8/8/8/KR6 b")) == (1,)
