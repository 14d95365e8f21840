"""That the benchmarks run and count rightly. No test depends on how fast this machine is."""

import json
import sys

import pytest

from bot.bench import hostile, seeding
from bot.cli import main
from games.registry import BOX


def test_bench_render_times_every_game_beside_the_peer(capsys):
    assert main(["bench", "render", "--positions", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures["games"]) == list(BOX)
    assert all(0 < game["bytes"] < 150_000 for game in figures["games"].values())
    slowest = max(game["ms"] for game in figures["games"].values())
    assert figures["speedup"] == pytest.approx(
        figures["peer_ms"] / figures["games"]["chess"]["ms"], abs=0.1, rel=0.05
    )
    assert figures["slowest_ratio"] == pytest.approx(slowest / figures["peer_ms"], rel=0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_load_runs_the_bot_and_ignores_the_hosts_settings(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PARLOUR_DATABASE_URL", f"sqlite:///{tmp_path / 'real.db'}")
    monkeypatch.setenv("PARLOUR_SHARD_COUNT", "not a number")
    assert main(["bench", "load", "--matches", "100", "--seconds", "1", "--rate", "20", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert {"moves_per_second", "answer_p99_ms", "calls_per_move", "rss_mb"} <= figures.keys()
    assert 0 < figures["steady_moves"] <= 20
    assert 0 < figures["answer_p50_ms"] <= figures["answer_p99_ms"]
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_load_fills_only_an_empty_postgresql_database(capsys, postgres_url):
    arguments = ["bench", "load", "--matches", "100", "--seconds", "1", "--json", "--postgres"]
    assert main([*arguments, postgres_url]) == 0
    assert json.loads(capsys.readouterr().out)["bare_transactions_per_second"] > 0
    for url, fault in [(postgres_url, "has tables"), (f"{postgres_url}x", "Cannot open"), ("a.db", "a URL")]:
        assert main([*arguments, url]) == 2
        assert fault in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_load_hostile_applies_every_burden(capsys, monkeypatch):
    for name, value in {"HARD_TABLES": 2, "HINT_TABLES": 2, "DEADLINES": 3, "LONG_PLIES": 20}.items():
        monkeypatch.setattr(hostile, name, value)
    for module in (hostile, seeding):
        monkeypatch.setattr(module, "POSITIONS_A_GAME", 1)
    assert (
        main(["bench", "load", "--matches", "100", "--seconds", "2", "--rate", "3", "--hostile", "--json"])
        == 0
    )
    figures = json.loads(capsys.readouterr().out)
    assert figures["weakened_moves"] == 0
    assert figures["live_stall_seconds"] >= 0
    assert all(figures[name] > 0 for name in ("hints", "replay_steps", "deadlines_seconds", "total_pss_mb"))
