import asyncio
import json

from bot.bench.standin.payloads import APPLICATION
from tests.bot.process.command import parlour

ATTACH_FILES, ADMINISTRATOR = 1 << 15, 1 << 3


async def test_a_wrong_token_is_named_in_one_line(rig):
    for code, _, err in await asyncio.gather(
        *(parlour(rig, command, DISCORD_TOKEN="not-the-token") for command in ("run", "doctor"))
    ):
        assert (code, err.count("\n")) == (2, 1), err
        assert "Discord refused DISCORD_TOKEN" in err
        assert "not-the-token" not in err
    assert rig.discord.statuses == {401: 2}


async def test_a_mistyped_option_is_named_in_one_line(rig):
    code, _, err = await parlour(rig, "run", "--or-dmeo")
    assert (code, err.count("\n")) == (2, 1), err
    assert "--or-dmeo" in err


async def test_a_gateway_that_cannot_be_reached_at_the_start_is_named(rig):
    rig.discord.gateway.reachable = False
    code, _, err = await parlour(rig, "run", PARLOUR_LOG_LEVEL="ERROR")
    assert (code, err.count("\n")) == (2, 1), err
    assert "gateway" in err


async def test_doctor_gives_the_invite_link(rig):
    code, out, _ = await parlour(rig, "doctor", "--json")
    report = json.loads(out)
    assert code == 0
    assert {check["name"]: check["ok"] for check in report["checks"]} == dict.fromkeys(
        ("database", "token", "permissions", "install"), True
    )
    assert f"client_id={APPLICATION}" in report["invite"]


async def test_doctor_names_a_missing_permission(rig):
    rig.discord.permissions &= ~(ATTACH_FILES | ADMINISTRATOR)
    code, out, _ = await parlour(rig, "doctor")
    assert code == 2
    assert "give the bot's role: Attach Files." in out
