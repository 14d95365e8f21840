import os
import select
import shutil
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from games.board import chess, draughts, morris
from games.opponents.base import Decision, Level
from games.opponents.board import chess as chess_computer
from games.opponents.board import draughts as draughts_computer
from games.opponents.board import morris as morris_computer
from games.opponents.board import stockfish
from games.opponents.board.search import WIN, Effort, Search
from games.simulation import sample
from tests.conformance.probes.morris import position
from tests.games.board.duels import played

THOROUGH = Effort(depth=5, nodes=20_000, noise=0)
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

FAKE_ENGINE = """#!{python}
import os, sys, time
open({pid_file!r}, "w").write(str(os.getpid()))
for line in sys.stdin:
    if line.startswith("go"):
        {on_go}
    elif line.startswith("quit"):
        break
    answers = {{"uci": "option name Threads type spin default 1 min 1 max 8\\nuciok", "isready": "readyok"}}
    print(answers.get(line.strip(), ""), flush=True)
"""


def minimax(tree, position, depth, ply=0):
    if not (moves := tree.moves(position)):
        return ply - WIN
    if depth == 0:
        return tree.judge(position)
    return max(-minimax(tree, tree.after(position, move), depth - 1, ply + 1) for move in moves)


def hard_chess(fen):
    state = chess.state_from(fen)
    return chess_computer.hard(Decision(state, state.turn, chess.legal(state, state.turn), Random(0)))


@pytest.mark.parametrize("actions", [5, 8, 11, 14])
def test_pruning_finds_the_score_that_plain_minimax_does(actions):
    tree, start = morris_computer.TREE, sample(morris.GAME, 2, actions=actions).state.position
    verdict = Search(tree, Effort(depth=3, nodes=10**6, noise=0, quiescence=0)).best(start, Random(0))
    assert verdict.score == minimax(tree, start, 3) == -minimax(tree, tree.after(start, verdict.move), 2, 1)


def test_the_search_stops_when_its_nodes_are_spent():
    search = Search(draughts_computer.tree(fmjd=False), Effort(depth=50, nodes=500, noise=0))
    start = draughts.MOVEMENT.setup("")
    assert search.best(start, Random(0)).move in draughts.MOVEMENT.moves(start)
    assert search.nodes == 501


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_every_level_gives_mate_in_one(level):
    state = chess.state_from(MATE_IN_ONE)
    for seed in range(5):
        decision = Decision(state, 0, chess.legal(state, 0), Random(seed))
        assert chess_computer.BUILT_IN.at(level)(decision).action == "a1a8"


def test_chess_sacrifices_a_rook_to_mate_in_two():
    choice = chess_computer.think(chess.state_from("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), THOROUGH, Random(0))
    assert (choice.action, choice.reason, choice.details) == ("a1a6", "duel-wins", {"moves": 2})


def test_quiescence_sees_that_a_pawn_is_guarded():
    state = chess.state_from("6k1/5p2/4p3/3p4/8/8/8/3Q2K1 w - - 0 1")
    blind, wary = (Effort(depth=1, nodes=1000, noise=0, quiescence=plies) for plies in (0, 2))
    assert chess_computer.think(state, blind, Random(0)).action == "d1d5"
    assert chess_computer.think(state, wary, Random(0)).action != "d1d5"


def test_the_side_that_is_behind_repeats_the_position():
    state = played(chess.GAME, chess.state_from("6nk/8/8/8/8/8/8/KQ6 w - - 0 1"), "a1a2 g8f6 a2a1")
    assert chess_computer.think(state, Effort(2, 2000, 0), Random(0)).action == "f6g8"


def test_the_side_that_is_ahead_moves_a_pawn_before_the_fiftieth_move():
    state = chess.state_from("7k/8/8/8/8/8/P7/KQ6 w - - 99 90")
    assert chess_computer.think(state, Effort(2, 2000, 0), Random(0)).action in ("a2a3", "a2a4")


def test_draughts_gives_one_man_to_take_two():
    state = draughts.state_from("W:W33,37,38,41,43:B1,2,3,21,23")
    choice = draughts_computer.think(state, THOROUGH, Random(0))
    assert (choice.action, choice.reason) == ("33-28", "sacrifice")


def test_english_checkers_gives_one_man_to_take_two():
    state = draughts.state_from("W:W23,26,27,30,32:B1,7,14,16", english=True)
    assert draughts_computer.think(state, THOROUGH, Random(0)).action in ("23-18", "23-19")


def test_morris_blocks_a_mill():
    state = morris.State(position("d6 b4", "a1 d1", unplaced=14))
    choice = morris_computer.think(state, Effort(2, 2000, 0), Random(0))
    assert (choice.action, choice.reason) == ("g1", "blocks")


@pytest.fixture
def engine_that(tmp_path, monkeypatch):
    """Puts a fake Stockfish on the PATH, and gives the file in which it notes its process id."""

    def install(on_go):
        program, pid_file = tmp_path / "stockfish", tmp_path / "pid"
        program.write_text(FAKE_ENGINE.format(python=sys.executable, pid_file=str(pid_file), on_go=on_go))
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        return pid_file

    yield install
    stockfish.stop()


def assert_gone(pid_file):
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid_file.read_text()), 0)


ANSWERS = "print('bestmove e1d1', flush=True)"


def test_one_stockfish_answers_move_after_move_until_it_is_stopped(engine_that):
    pid_file = engine_that(ANSWERS)
    replies = {(hard_chess(MATE_IN_ONE).action, pid_file.read_text()) for _ in range(3)}
    assert replies == {("e1d1", pid_file.read_text())}
    stockfish.stop()
    assert_gone(pid_file)


def test_a_stockfish_that_died_is_replaced_without_a_weaker_move(engine_that):
    pid_file = engine_that(ANSWERS)
    hard_chess(MATE_IN_ONE)
    os.kill(int(pid_file.read_text()), signal.SIGKILL)
    assert hard_chess(MATE_IN_ONE).action == "e1d1"


def test_an_idle_stockfish_quits(engine_that, monkeypatch):
    monkeypatch.setattr(stockfish, "IDLE_SECONDS", 0)
    pid_file = engine_that(ANSWERS)
    hard_chess(MATE_IN_ONE)
    with pytest.raises(ProcessLookupError):
        for _ in range(1000):
            os.kill(int(pid_file.read_text()), 0)
            time.sleep(0.02)


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_stockfish_ends_with_its_parent(engine_that, tmp_path, ending):
    # The engine holds this pipe open for as long as it lives.
    os.mkfifo(pipe := tmp_path / "alive")
    alive = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    engine_that(f"held = open({str(pipe)!r}, 'w'); {ANSWERS}")
    asking = f"import os, chess, {stockfish.__name__} as s\n"
    asking += f"print(s.ask(chess.Board({MATE_IN_ONE!r})).move, flush=True)"
    parent = subprocess.run([sys.executable, "-c", f"{asking}; {ending}"], capture_output=True, timeout=30)
    assert parent.stdout == b"e1d1\n"
    assert select.select([alive], [], [], 30)[0]
    assert os.read(alive, 1) == b""
    os.close(alive)


@pytest.mark.parametrize(
    "on_go",
    [
        "sys.exit(1)",
        "print('bestmove h1h8', flush=True)",
        "print('bestmove (none)', flush=True)",
        "time.sleep(60)",
    ],
)
def test_our_search_stands_in_when_stockfish_fails(engine_that, monkeypatch, on_go):
    monkeypatch.setattr(stockfish, "PATIENCE_SECONDS", 1.5)
    pid_file = engine_that(on_go)
    assert hard_chess(MATE_IN_ONE).action == "a1a8"
    if "(none)" not in on_go:
        assert_gone(pid_file)


def test_the_real_stockfish_mates_and_repeats_itself(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/games", prepend=os.pathsep)
    if not shutil.which("stockfish"):
        pytest.skip("Stockfish is not installed")
    assert stockfish.ask(chess.setup(MATE_IN_ONE)).wins_in == 1
    assert stockfish.ask(chess.setup("")) == stockfish.ask(chess.setup("")) is not None
    mate_by_castling = chess.setup("4rkr1/4p1p1/8/8/8/8/8/1K5R w K - 0 1", chess960=True)
    assert stockfish.ask(mate_by_castling).wins_in == 1
    stockfish.stop()
