"""The real bot, from a copy of its code that lacks one feature's folder."""

import shutil
from pathlib import Path

import pytest

import bot
from bot.bench.process import BotProcess
from tests.bot.process.users import User, eventually, labelled, moves_on, stand_in

CODE = Path(bot.__file__).parent
FEATURES = sorted(each.parent.name for each in CODE.glob("features/*/__init__.py"))
COMMANDS = {
    "daily": "daily",
    "ladder": "ladder",
    "lessons": "learn",
    "night": "night",
    "tournament": "tournament",
}
LABELS = {
    "lessons": "Learn to play",
    "results_board": "Results channel",
    "review": "Review",
    "side_by_side": "Side by side",
}


def labels_on(*messages):
    parts = [part for message in messages for part in message.parts]
    return {each.get("label") for part in parts for each in (part, *part.get("options", ()))}


@pytest.mark.parametrize("absent", FEATURES)
async def test_a_match_is_played_and_only_that_feature_is_missing(absent, tmp_path):
    # The bot runs in this folder, and so imports this copy.
    shutil.copytree(CODE, tmp_path / "bot")
    shutil.rmtree(tmp_path / "bot" / "features" / absent)
    async with stand_in() as discord, BotProcess(discord, "sqlite:///parlour.db", tmp_path) as process:
        host = User.new(discord)
        discord.interactions.managers.add(host.id)
        await host.command("play", game="ship", pace="live")
        guest = host.friend()
        lobby = (await guest.press((await eventually(lambda: host.channel, "A lobby"))[-1], "Join")).shown
        panels = [(await host.press(lobby, "Options")).shown, (await host.command("admin")).shown]
        await host.begin(lobby)
        while not labelled(host.table, "Rematch"):
            for user in (host, guest):
                if moves := moves_on(host.table):
                    await user.use(host.table, moves[-1])
        commands = {name for name in COMMANDS.values() if discord.application.command(name)}
    assert commands == {
        name for feature, name in COMMANDS.items() if feature in FEATURES and feature != absent
    }
    shown = labels_on(lobby, *panels, host.table) & set(LABELS.values())
    assert shown == {label for feature, label in LABELS.items() if feature != absent}
    assert not discord.complaints and "ERROR" not in process.log
