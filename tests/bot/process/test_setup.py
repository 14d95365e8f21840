"""`parlour setup` against the stand-in."""

import asyncio
import io
import json
from pathlib import Path

import pytest
from discord.http import Route

from bot.bench.standin.payloads import APPLICATION
from bot.cli import main, setup
from bot.settings import load_settings
from tests.bot.process import spec
from tests.bot.process.users import stand_in

NEW_APPLICATION = {"scopes": ["applications.commands"], "permissions": "0"}
ADD_REACTIONS = 1 << 6
NEEDED = sum(1 << bit for bit in (10, 11, 15, 16, 35, 38))
"""The bits, in Discord's documentation, of the six permissions that the manual lists."""


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    async with stand_in() as discord:
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(setup, "start_logging", lambda level: None)
        monkeypatch.delenv("DISCORD_TOKEN", raising=False)
        yield discord


@pytest.fixture
def run(monkeypatch, capsys):
    async def run(typed, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return await asyncio.to_thread(main, ["setup", *arguments]), *capsys.readouterr()

    return run


def read():
    return Path(".env").read_text(encoding="utf-8")


def write(text):
    Path(".env").write_text(text, encoding="utf-8")


async def test_a_new_env_file_is_private_and_holds_the_bare_token(discord, run, tmp_path):
    code, out, _ = await run(f' "Bot {discord.token}"\r\n', "--json")
    assert (code, read()) == (0, f"DISCORD_TOKEN={discord.token}\n")
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
    assert f"client_id={APPLICATION}" in json.loads(out)["invite"]


@pytest.mark.parametrize("first", ["", "DISCORD_TOKEN=old\n", "\ufeffDISCORD_TOKEN='old'\n"])
async def test_the_rest_of_the_file_is_kept(discord, run, first):
    rest = "# Ana's, în română\nPARLOUR_THINKERS = 3\nOTHER='a b'"
    write(first + rest)
    assert (await run(discord.token))[0] == 0
    assert rest in read()
    assert load_settings().token.get_secret_value() == discord.token


@pytest.mark.parametrize(
    ("typed", "cause"), [("mistyped\n", "refused"), ("", "No token"), ("ș\n", "refused")]
)
async def test_a_bad_token_gets_one_line_and_changes_nothing(discord, run, typed, cause):
    write("PARLOUR_THINKERS=3\n")
    code, _, err = await run(typed)
    assert (code, err.count("\n"), read()) == (2, 1, "PARLOUR_THINKERS=3\n")
    assert cause in err


async def test_no_answer_keeps_the_present_token(discord, run):
    write(f"DISCORD_TOKEN={discord.token}\n")
    assert ((await run("\n"))[0], read()) == (0, f"DISCORD_TOKEN={discord.token}\n")


async def test_a_token_in_the_environment_that_would_win_is_named(discord, run, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "older")
    assert "in the environment" in (await run(discord.token))[2]


@pytest.mark.parametrize("answer", ["", "\n", "n\n"])
async def test_install_settings_are_changed_only_with_a_yes(discord, run, answer):
    discord.application.install_params = NEW_APPLICATION
    code, out, _ = await run(f"{discord.token}\n{answer}")
    assert (code, discord.bodies) == (0, [])
    assert "add to Guild Install: the scope bot" in out


@pytest.mark.parametrize(("answer", "arguments"), [("y\n", []), ("", ["--yes"])])
async def test_mending_takes_nothing_away_and_names_what_is_left(discord, run, answer, arguments):
    application = discord.application
    application.install_params = NEW_APPLICATION | {"permissions": str(ADD_REACTIONS)}
    application.user_install = True
    application.portal = {"interactions_endpoint_url": "https://example.org/", "bot_require_code_grant": True}
    _, out, _ = await run(f"{discord.token}\n{answer}", "--json", *arguments)
    (left,) = json.loads(out)["faults"]
    assert "Code Grant" in left
    assert int(application.install_params["permissions"]) == NEEDED | ADD_REACTIONS
    assert application.user_install
    assert not spec.FILE.exists() or spec.faults(discord.bodies) == []


async def test_a_refused_change_leaves_the_token_saved_and_the_fault_named(discord, run):
    discord.application.install_params = NEW_APPLICATION
    discord.refuses = lambda request: request.method == "PATCH" and (403, 50013)
    code, out, err = await run(discord.token, "--yes")
    assert (code, "Discord refused the change" in err, "Still to do" in out) == (0, True, True)
    assert discord.token in read()
