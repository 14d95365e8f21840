"""`DISCORD_SPEC` names Discord's `openapi.json`, unless that lies in `../shared/discord-spec/`."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.bench.load import delivered
from tests.bot.process import spec
from tests.bot.process.rig import rigged
from tests.bot.process.users import PATIENCE, User, eventually

pytestmark = pytest.mark.skipif(not spec.FILE.exists(), reason="DISCORD_SPEC names no openapi.json")


async def make_the_bot_defer(rig, user):
    """A command, a press and a stranger's press that must wait for the database."""
    lobby = (await user.command("play", game="chess")).shown
    bodies, before = rig.discord.bodies, len(rig.discord.bodies)
    with closing(sqlite3.connect(rig.database.file, timeout=PATIENCE)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        presses = (each.press(lobby, "Add computer") for each in (user, user.friend()))
        uses = asyncio.gather(user.command("play", game="chess"), *presses)
        await eventually(lambda: len(bodies) >= before + 3, "A deferral")
    await uses


async def test_every_kind_of_request_fits_the_spec(database_url, tmp_path):
    async with rigged(database_url, tmp_path, games=["chess", "ohhell"], tables=3) as rig, rig.bot():
        ana = User.new(rig.discord)
        assert (await ana.command("play", game="che", typing="game")).choices
        for name in ("play", "help", "rules", "roll", "settings", "matches", "privacy", "stats", "night"):
            assert (await ana.command(name)).shown
        await delivered(rig.database)
        await make_the_bot_defer(rig, ana)
        for game in ("chess", "ohhell"):
            await rig.hand_over(rig.table(game, "daily"))
        await rig.check_everything()
        await ana.switch_threads_on()
        await ana.start("ohhell", computers=2)
        await eventually(lambda: ana.dms, "A hand")

    assert spec.kinds(rig.discord.bodies) >= {
        "bulk_set_application_commands",
        "create_dm",
        "create_message",
        "update_message",
        "create_thread_from_message",
        "execute_webhook",
        "update_original_webhook_message",
        *(f"create_interaction_response:{kind}" for kind in (4, 5, 6, 7, 8)),
    }
    assert spec.faults(rig.discord.bodies) == []


def test_only_the_two_known_ids_may_be_numbers():
    def send(**body):
        return spec.faults([("POST", "/channels/1/messages", body)])

    def channel_menu(id):
        menu = {"type": 8, "custom_id": "a", "default_values": [{"type": "channel", "id": id}]}
        return [{"type": 1, "components": [menu]}]

    assert not send(attachments=[{"id": 0}], allowed_mentions={"users": [1]}, components=channel_menu("1"))
    assert "components" in send(components=channel_menu(1))[0]
    assert "roles" in send(allowed_mentions={"roles": [1]})[0]
