import json

import pytest

from bot.cli import main
from games.notation.record import record_of, write_records
from games.registry import game_of
from games.simulation import sample
from tests.games.board.duels import WOLDOUBY


def answer(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def complaint(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.count("\n") == 1
    return err


def test_perft_counts_from_the_start_or_a_fen(capsys):
    assert answer(capsys, "perft", "chess", 0) == {"nodes": 1}
    assert answer(capsys, "perft", "morris", 3) == {"nodes": 12144}
    assert answer(capsys, "perft", "draughts", 5, "--position", WOLDOUBY) == {"nodes": 215}


def test_perft_takes_a_table_s_options(capsys):
    assert answer(capsys, "perft", "draughts", 4, "--option", "variant=english") == {"nodes": 1469}
    # Five steps of the king, twelve moves of the rook, and castling.
    fen, variant = "7k/8/8/8/8/8/8/1K1R4 w K - 0 1", ("--option", "variant=960")
    assert answer(capsys, "perft", "chess", 1, *variant, "--position", fen) == {"nodes": 18}
    assert answer(capsys, "perft", "chess", 1, *variant, "--option", f"position={fen}") == {"nodes": 18}


def test_perft_ignores_draws(capsys):
    bare_kings = "7k/8/8/8/8/8/8/K7 w - - 100 90"
    assert answer(capsys, "perft", "chess", 2, "--position", bare_kings) == {"nodes": 9}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ludo", 1), "morris, draughts, chess"),
        (("chess", 99), "20"),
        (("chess", 1, "--option", "variant=atomic"), "standard, 960"),
        (("chess", 1, "--position", "x"), "not valid FEN"),
        (("draughts", 1, "--position", "W:W51:B1"), "no square 51"),
        (("morris", 1, "--position", "x"), "cannot start from a FEN"),
    ],
)
def test_perft_names_bad_input(capsys, arguments, cause):
    assert cause in complaint(capsys, "perft", *arguments)


def test_replay_gives_each_game_s_last_position(capsys, tmp_path):
    (file := tmp_path / "club.pdn").write_text('[FEN "W:W28:B1,23"] 1. 28x19 1-7 *')
    expected = {"game": "draughts", "actions": 2, "position": "W:W19:B7"}
    assert answer(capsys, "replay", file) == {"matches": [expected]}


def test_replay_reads_our_own_records(capsys, tmp_path):
    matches = [sample(game_of(id), 2, actions=9) for id in ("chess", "morris")]
    records = [record_of(m.game, 2, m.options, m.chance.seed, m.log) for m in matches]
    (file := tmp_path / "saved").write_bytes(write_records(records))
    assert answer(capsys, "replay", file)["matches"] == [
        {"game": "chess", "actions": 9, "position": matches[0].state.fen},
        {"game": "morris", "actions": 9, "position": None},
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1. e4 *\n\n1. e4 e5\n2. Ke3", "game 2, move 2 (line 4): Ke3 is illegal"),
        ("1. e4 \x1b]0", "“?]0” is not a move"),
        ("", "no game"),
        ('{"format": 3}', "record"),
    ],
)
def test_replay_names_bad_input(capsys, tmp_path, content, cause):
    (file := tmp_path / "bad.pgn").write_text(content)
    assert cause in complaint(capsys, "replay", file)


def test_replay_names_a_file_that_it_cannot_read(capsys, tmp_path):
    assert "missing.pgn" in complaint(capsys, "replay", tmp_path / "missing.pgn")
