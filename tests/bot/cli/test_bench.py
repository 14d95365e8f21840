"""That the benchmarks run and count rightly. No test depends on how fast this machine is."""

import json
import sys
from collections import Counter
from functools import partial

import pytest
from sqlalchemy import select

from bot.bench import family, hostile, length, load, seeding
from bot.bench.standin.server import StandIn
from bot.cli import main
from bot.matches import durations
from bot.matches.people import Pace
from bot.storage.database import Database
from bot.storage.tables import seats
from games.registry import BOX, game_of


@pytest.fixture(autouse=True)
def _few_positions(monkeypatch):
    for module in (hostile, seeding):
        monkeypatch.setattr(module, "POSITIONS_A_GAME", 1)


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(load, "seed", partial(seeding.seed, games=["morris", "ship"]))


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
    assert 0 < figures["disk_waits_per_move"] < figures["commits_per_move"] < figures["statements_per_move"]
    assert 0 < figures["answer_p50_ms"] <= figures["answer_p99_ms"]
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_load_fills_only_an_empty_postgresql_database(capsys, postgres_url, few_games):
    arguments = ["bench", "load", "--matches", "100", "--seconds", "1", "--json", "--postgres"]
    assert main([*arguments, postgres_url]) == 0
    assert json.loads(capsys.readouterr().out)["bare_transactions_per_second"] > 0
    for url, fault in [(postgres_url, "has tables"), (f"{postgres_url}x", "Cannot open"), ("a.db", "a URL")]:
        assert main([*arguments, url]) == 2
        assert fault in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_load_hostile_applies_every_burden(capsys, monkeypatch, few_games):
    for name, value in {"HARD_TABLES": 2, "HINT_TABLES": 2, "DEADLINES": 3, "LONG_PLIES": 20}.items():
        monkeypatch.setattr(hostile, name, value)
    assert (
        main(["bench", "load", "--matches", "100", "--seconds", "2", "--rate", "3", "--hostile", "--json"])
        == 0
    )
    figures = json.loads(capsys.readouterr().out)
    assert figures["weakened_moves"] == 0
    assert figures["live_stall_seconds"] >= 0
    assert all(figures[name] > 0 for name in ("hints", "replay_steps", "deadlines_seconds", "total_pss_mb"))


def test_the_family_finishes_the_slowest_games_within_their_limits():
    games = family.measure(["snakes", "ship"], 3)
    assert games["snakes"]["quick"]["days"] <= 3
    # The four first look in within 16 hours of one another, whoever starts.
    assert 0 < games["ship"]["side-by-side"]["days"] <= 16 / 24 < games["ship"]["full"]["days"]
    assert family.median_cost(game_of("ludo"), "quick", 4, 7).days <= 16


@pytest.mark.parametrize(
    ("game_id", "form", "most_days"),
    [
        ("barbu", "one-deal", 4),
        ("president", "one-deal", 7),
        ("ohhell", "quick", 7),
        ("whistiti", "quick", 7),
        ("ludo", "quick", 7),
    ],
)
def test_with_orders_four_people_finish_at_one_table_within_a_week(game_id, form, most_days):
    assert 0 < family.median_cost(game_of(game_id), form, 4, 7, with_orders=True).days <= most_days


def test_bench_family_gives_the_days_with_orders_beside_those_without():
    games = family.measure(["president", "snakes"], 1)
    assert games["president"]["one-deal"]["days_with_orders"] < games["president"]["one-deal"]["days"]
    assert games["snakes"]["full"]["days_with_orders"] == games["snakes"]["full"]["days"]
    assert "one-deal" not in games["snakes"]


def test_every_form_of_every_game_has_its_duration():
    for game in map(game_of, BOX):
        for form in family.forms_of(game):
            assert durations.duration_ms(game.id, form, game.players[0], Pace.LIVE) > 0


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_bench_length_divides_the_long_matchs_costs_by_the_short_ones(capsys, monkeypatch):
    for name, value in {"LONG_PLIES": 40, "REPLAYS": 1, "TAKE_BACKS": 8}.items():
        monkeypatch.setattr(length, name, value)
    assert main(["bench", "length", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    for name in ("step", "take_back"):
        ratio = figures[f"{name}_ms_at_40"] / figures[f"{name}_ms_at_20"]
        assert figures[f"{name}_ratio"] == pytest.approx(ratio, abs=0.01)


async def test_the_people_of_one_slow_table_in_ten_have_many_matches(database_url):
    database = Database(database_url)
    async with StandIn(seeding.server_ids(2)) as discord:
        await seeding.seed(database, discord, matches=40, live=5, daily=20, games=["morris"], most_matches=6)
    people = await database.read(lambda each: each.scalars(select(seats.c.person_id)).all())
    await database.close()
    assert Counter(Counter(people).values()) == {6: 2 * 2, 1: 2 * (40 - 2 * 6)}
