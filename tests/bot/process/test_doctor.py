"""`parlour doctor`, and its live check, against the stand-in."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from discord.http import Route

from bot.bench.seeding import server_ids
from bot.bench.standin.limits import Window
from bot.bench.standin.payloads import ADMINISTRATOR, COMPONENTS_V2, MANAGE_THREADS, dm_channel_id
from bot.cli import doctor, live_check, main
from bot.settings import load_settings
from games.registry import BOX
from tests.bot.process import spec
from tests.bot.process.users import stand_in

CHANNEL, ANA = 10**17 + 1, 10**17 + 2
LIVE = ("--live", str(CHANNEL), "--user", str(ANA))


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    async with stand_in(calls_a_second=10_000) as discord:
        discord.limits.window = lambda *route: Window(1000, 1)
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(doctor, "start_logging", lambda level: None)
        monkeypatch.setattr(live_check, "game_ids", lambda: ["morris"])
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("PARLOUR_API_URL", discord.api_url)
        monkeypatch.setenv("PARLOUR_DATABASE_URL", "sqlite:///parlour.db")
        yield discord


@pytest.fixture
def examine(discord, capsys):
    async def run(*arguments):
        """The details of all checks, and of those that failed, by name."""
        code = await asyncio.to_thread(main, ["doctor", "--json", *arguments])
        out, err = capsys.readouterr()
        checks = json.loads(out)["checks"]
        failed = {each["name"]: each["detail"] for each in checks if not each["ok"]}
        assert (code, err.count("\n")) == ((2, 1) if failed else (0, 0))
        return {each["name"]: each["detail"] for each in checks}, failed

    return run


def left_over(discord):
    places = (CHANNEL, dm_channel_id(ANA), *discord.channels.threads)
    return [each for id in places for each in discord.channels.history(id)]


async def test_the_live_check_tries_every_game_and_both_kinds_of_call_and_leaves_nothing(
    discord, examine, monkeypatch
):
    monkeypatch.setattr(live_check, "game_ids", lambda: BOX)
    checks, failed = await examine(*LIVE)
    assert failed == {}
    games = [f"game {id}" for id in BOX]
    assert list(checks)[4:] == ["call", "picture", "history", "nonce", *games, "thread", "dm", "clean-up"]
    assert "hand" in checks["game barbu"]

    table, *_, hand = discord.channels.rings
    assert {ring.user_id for ring in discord.channels.rings} == {ANA}
    assert "Your turn in Chess" in table.text
    assert "Your turn in Oh Hell" in hand.text
    assert table.message.files + hand.message.files + hand.message.embeds == []
    edits = [
        path for method, path, body in discord.bodies if method == "PATCH" and body["flags"] & COMPONENTS_V2
    ]
    assert {path.rpartition("/")[2] for path in edits} == {str(table.message.id), str(hand.message.id)}

    assert (left_over(discord), discord.channels.threads, discord.complaints) == ([], {}, [])
    assert not spec.FILE.exists() or spec.faults(discord.bodies) == []
    with closing(sqlite3.connect("parlour.db")) as database:
        assert database.execute("SELECT * FROM matches").fetchall() == []


async def test_with_the_invites_permissions_and_no_user_nobody_is_rung_and_the_thread_is_archived(
    discord, examine
):
    discord.permissions &= ~(MANAGE_THREADS | ADMINISTRATOR)
    checks, failed = await examine(*LIVE[:2])
    assert (failed, left_over(discord), list(discord.channels.threads.values())) == ({}, [], [True])
    assert "archived" in checks["clean-up"]
    assert "--user" in checks["hand"]
    assert ANA not in {ring.user_id for ring in discord.channels.rings}


@pytest.mark.parametrize(
    ("method", "ending", "refusal", "steps"),
    [
        ("POST", f"/{CHANNEL}/messages", (403, 50013), {"call"}),
        ("PATCH", "", (400, 50035), {"call", "dm"}),
        ("POST", "/threads", (403, 50001), {"thread"}),
        ("POST", f"/{dm_channel_id(ANA)}/messages", (403, 50007), {"dm"}),
    ],
)
async def test_a_refusal_is_shown_in_discords_words_and_the_rest_is_cleaned_up(
    discord, examine, method, ending, refusal, steps
):
    discord.refuses = lambda request: request.method == method and request.path.endswith(ending) and refusal
    _, failed = await examine(*LIVE)
    assert set(failed) == steps
    assert all(f"(error code: {refusal[1]}): Refused" in detail for detail in failed.values())
    assert left_over(discord) == []


async def test_a_discord_without_history_or_nonces_is_found_out(discord, examine):
    async def forget(message):
        discord.channels.forget_nonces()

    discord.channels.history_is_readable, discord.channels.after_send = False, forget
    _, failed = await examine(*LIVE[:2])
    assert set(failed) == {"history", "nonce"}
    assert left_over(discord) == []


async def test_a_message_whose_answer_was_lost_is_found_and_deleted(discord, examine):
    async def fail(message):
        raise web.HTTPServiceUnavailable

    discord.channels.after_send = fail
    _, failed = await examine(*LIVE)
    assert set(failed) == {"call", "dm"}
    assert (len(discord.channels.rings), left_over(discord)) == (2, [])


async def test_an_interrupted_check_cleans_up(discord):
    async def interrupt(message):
        if message.channel_id in discord.channels.threads:
            running.cancel()

    discord.channels.after_send, checks = interrupt, []
    running = asyncio.create_task(doctor._check_discord(load_settings(), checks.append, print, CHANNEL, ANA))
    await asyncio.wait([running])
    assert running.cancelled()
    assert (checks[-1]["name"], left_over(discord), discord.channels.threads) == ("clean-up", [], {})


async def test_what_cannot_be_deleted_is_named(discord, examine):
    discord.refuses = lambda request: request.method == "DELETE" and (403, 50001)
    _, failed = await examine(*LIVE)
    assert list(failed) == ["clean-up"]
    assert [str(each.id) in failed["clean-up"] for each in left_over(discord)] == [True] * 5


@pytest.mark.parametrize(
    ("portal", "advice"),
    [
        ({"interactions_endpoint_url": "https://example.org/"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
    ],
)
async def test_a_setting_that_keeps_the_bot_from_working_is_named(discord, examine, portal, advice):
    discord.application.portal = portal
    assert advice in (await examine())[1]["install"]


async def test_an_install_link_must_bring_the_bot_unless_there_is_none(discord, examine):
    discord.application.install_params = {"scopes": ["applications.commands"], "permissions": "0"}
    assert "the scope bot, View Channel, Send Messages" in (await examine())[1]["install"]
    discord.application.install_params = None
    assert (await examine())[1] == {}


@pytest.mark.parametrize(
    ("servers", "verified", "warns"), [(74, False, False), (90, False, True), (90, True, False)]
)
async def test_an_unverified_bot_is_warned_before_it_reaches_100_servers(
    discord, capsys, servers, verified, warns
):
    discord.guild_ids, discord.application.is_verified = server_ids(servers), verified
    assert await asyncio.to_thread(main, ["doctor"]) == 0
    assert ("no more than 100" in capsys.readouterr().out) == warns


async def test_damage_is_reported(examine):
    await examine()
    with closing(sqlite3.connect("parlour.db")) as database, database:
        database.execute("INSERT INTO people (id, mailbox) VALUES (7, x'7b')")
    assert "people.mailbox is not JSON where id is 7" in (await examine())[1]["database"]


@pytest.mark.parametrize("arguments", [["--live", "#games"], ["--live", "9" * 19], ["--user", str(ANA)]])
def test_bad_input_gets_one_line_and_calls_nobody(discord, capsys, arguments):
    assert main(["doctor", *arguments]) == 2
    assert (capsys.readouterr().err.count("\n"), discord.statuses) == (1, {})
