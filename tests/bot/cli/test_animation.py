"""`parlour replay --gif`, and the bounds on an animation."""

import json

import pytest
from PIL import Image

from bot.cli import main
from rendering import film, theme
from rendering.canvas import Canvas
from tests.saved import record_file


def frames_of(file):
    with Image.open(file) as image:
        assert image.format == "GIF"
        return image.n_frames


def test_a_long_match_is_sampled_down_to_the_most_frames(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(film, "MOST_FRAMES", 6)
    assert main(["replay", str(record_file("barbu")), "--gif", str(tmp_path / "out.gif"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["matches"][0]["actions"] > 6
    assert frames_of(tmp_path / "out.gif") == 6


@pytest.mark.parametrize(
    ("name", "moves", "frames"),
    [
        ("mate.pgn", "1. f3 e5 2. g4 Qh4# 0-1", 5),
        ("past-a-repetition.pgn", "Nf3 Nf6 Ng1 Ng8 " * 3 + "*", 13),
        ("capture.pdn", "1. 32-28 19-23 2. 28x19 14x23 *", 5),
    ],
)
def test_a_written_game_has_a_frame_for_each_position(tmp_path, name, moves, frames):
    (tmp_path / name).write_text(moves)
    assert main(["replay", str(tmp_path / name), "--gif", str(tmp_path / "out.gif")]) == 0
    assert frames_of(tmp_path / "out.gif") == frames


def test_an_altered_record_is_named_in_one_line_and_not_drawn(tmp_path, capsys):
    document = json.loads(record_file("chess").read_text())
    document["matches"][0]["actions"][2]["action"] = "a1a8"
    (tmp_path / "altered.json").write_text(json.dumps(document))
    assert main(["replay", str(tmp_path / "altered.json"), "--gif", str(tmp_path / "out.gif")]) == 2
    assert capsys.readouterr().err == "parlour: match 1: Action 3 (a1a8) is not legal at that point.\n"
    assert not (tmp_path / "out.gif").exists()


def test_frames_are_dropped_until_the_file_fits_and_the_last_is_kept(tmp_path):
    colours = [*theme.SEAT_COLOURS * 3, theme.WHITE]
    shots = [[Canvas(Image.new("RGB", (theme.WIDTH, 200), colour))] for colour in colours]
    limit = len(film.gif(shots)) // 3
    (tmp_path / "out.gif").write_bytes(content := film.gif(shots, limit))
    assert len(content) <= limit
    with Image.open(tmp_path / "out.gif") as image:
        image.seek(image.n_frames - 1)
        assert min(image.convert("RGB").getpixel((9, 9))) > 230
