"""The postbox on a real discord.py client, where nonces and rate limits exist."""

import asyncio

import discord
import pytest
from discord.http import Route

from bot.bench.standin.server import StandIn
from bot.discord_ui.layout import Studio
from bot.discord_ui.postbox import Postbox
from bot.discord_ui.ration import Ration
from bot.matches.posts import Post
from bot.screens.message import Message
from tests.bot.process.rig import text_of

CHANNEL = 10**17


@pytest.fixture
async def stand_in(monkeypatch):
    async with StandIn([]) as stand_in:
        monkeypatch.setattr(Route, "BASE", stand_in.api_url)
        yield stand_in


@pytest.fixture
async def postbox(stand_in):
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(stand_in.token)
        yield Postbox(client, Studio())


async def test_a_send_that_is_repeated_after_a_crash_leaves_one_message(stand_in, postbox):
    first = await postbox.send(CHANNEL, Message("Ana to play"), "a turn", facts=7)
    assert await postbox.send(CHANNEL, Message("Ana to play"), "a turn", facts=7) == first

    # The match has moved on before the retry.
    later = await postbox.send(CHANNEL, Message("Ben to play"), "a turn", facts=8)
    assert [(each.id, text_of(each)) for each in stand_in.channels.history(CHANNEL)] == [
        (later, "Ben to play")
    ]


async def test_a_first_message_that_a_press_has_edited_is_replaced_too(stand_in, postbox):
    first = await postbox.send(CHANNEL, Message("Ana to play"), "a turn", facts=7)
    await postbox.edit(Post(CHANNEL, first), Message("Ben to play"))
    await postbox.send(CHANNEL, Message("Cleo to play"), "a turn", facts=9)
    assert [text_of(each) for each in stand_in.channels.history(CHANNEL)] == ["Cleo to play"]


async def test_the_stand_in_holds_an_unpaced_bot_to_the_global_limit(stand_in, postbox):
    stand_in.limits.overall.most, stand_in.limits.overall.seconds = 0, 0.01
    with pytest.raises(discord.HTTPException) as refused:
        await asyncio.wait_for(postbox.send(CHANNEL, Message("Hello"), "a turn"), 60)
    assert refused.value.status == 429
    assert not stand_in.channels.history(CHANNEL)


async def test_the_stand_in_refuses_what_discord_would(stand_in, postbox):
    too_long = Message("Hello")
    too_long.blocks = ["a" * 2001, "b" * 2000]
    with pytest.raises(discord.HTTPException):
        await postbox.send(CHANNEL, too_long, "a turn")
    assert "4,000 characters" in stand_in.complaints[0]


def test_no_second_holds_more_calls_than_the_ration():
    ration = Ration(50)
    times = [now + ration.book(now) for now in [0.0] * 200 + [60.0] * 200]
    assert all(later - earlier >= 1 - 1e-9 for earlier, later in zip(times, times[50:], strict=False))
    assert times[0] == 0
    assert times[200] == 60
    assert times[199] < 5
