"""The command line that other programs rely on."""

import json

import pytest
from PIL import Image

from bot.cli import main
from bot.errors import SetupError
from bot.settings import load_settings
from games.registry import BOX


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PARLOUR_DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def as_json(capsys):
    def run(line):
        assert main([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_games_lists_the_box(as_json):
    games = {game["id"]: game for game in as_json("games")}
    assert len(games) == 20
    assert list(games) == list(BOX)
    assert (games["ohhell"]["name"], games["ohhell"]["min_players"], games["ohhell"]["max_players"]) == (
        "Oh Hell",
        3,
        6,
    )


def test_simulate_repeats_and_lists_by_entrant_while_the_start_rotates(as_json):
    line = "simulate yams --matches 6 --seed 4 --seats random,easy --option columns=free"
    matches = as_json(line)["matches"]
    assert [match["places"] for match in matches] == [[2, 1]] * 6
    assert as_json(line)["matches"] == matches


def test_a_simulated_match_can_be_recorded_and_replayed(as_json):
    (match,) = as_json("simulate barbu --record barbu.json")["matches"]
    assert sum(match["scores"]) == 928
    assert as_json("replay barbu.json")["matches"][0]["actions"] == match["actions"]


def test_render_shows_each_seat_its_own_hand(as_json, tmp_path):
    for seat in (0, 1):
        as_json(f"render eights --out {seat}.png --after 3 --seat {seat}")
    assert Image.open(tmp_path / "0.png").width == 800
    assert (tmp_path / "0.png").read_bytes() != (tmp_path / "1.png").read_bytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate monopoly", "no game “monopoly”"),
        ("simulate chess --players 3", "from 2 to 2"),
        ("simulate ludo --players 3 --seats easy,easy", "--seats names 2"),
        ("simulate ludo --seats easy,genius", "genius"),
        ("simulate ludo --length medium", "medium"),
        ("simulate ludo --matches 0", "--matches"),
        ("simulate goose --option occupied", "NAME=VALUE"),
        ("simulate goose --option colour=red", "no option “colour”"),
        ("simulate kems --option target=21", "cannot be “21”"),
        ("render ludo --out x.png --seat 2", "from 0 to 1"),
        ("render ludo --out nowhere/x.png", "Cannot write"),
        ("run", "DISCORD_TOKEN is not set"),
        ("restore missing.db", "missing"),
        ("shuffle", "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(capsys, line, cause):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_doctor_makes_the_database_and_asks_for_a_token(capsys, tmp_path):
    assert main(["doctor", "--json"]) == 2
    checks = json.loads(capsys.readouterr().out)["checks"]
    assert {check["name"]: check["ok"] for check in checks} == {"database": True, "token": False}
    assert (tmp_path / "data" / "parlour.db").exists()


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=a.b.c",
        b'DISCORD_TOKEN="a.b.c"\r\nPARLOUR_THINKERS=\r\n',
        b"\xef\xbb\xbfDISCORD_TOKEN = a.b.c  \r\n",
        b"export DISCORD_TOKEN='Bot a.b.c' # mine\nOTHER=1",
        b"DISCORD_TOKEN=Bot a.b.c",
        "DISCORD_TOKEN=“a.b.c”".encode(),
    ],
)
def test_env_is_read_as_people_save_it(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert load_settings().token.get_secret_value() == "a.b.c"


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"PARLOUR_THINKERS=many", "PARLOUR_THINKERS"),
        (b"PARLOUR_SHARD_COUNT=2\nPARLOUR_SHARD_IDS=1,2", "PARLOUR_SHARD_IDS"),
        ("DISCORD_TOKEN=a".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, saved, cause):
    (tmp_path / ".env").write_bytes(saved)
    with pytest.raises(SetupError, match=cause):
        load_settings()
