"""The postbox on a real discord.py client, where nonces and rate limits exist."""

import asyncio

import discord
import pytest
from discord.http import Route
from msgspec.structs import replace

from bot.bench.standin.limits import Window
from bot.bench.standin.server import StandIn
from bot.discord_ui.postbox import Postbox
from bot.discord_ui.ration import Ration, forget_old_limits
from bot.discord_ui.studio import Studio
from bot.matches.posts import Post, Posting
from bot.matches.time import Clock
from bot.screens.message import Message
from tests.bot.process.rig import text_of

CHANNEL = 10**17
POSTING = Posting(CHANNEL, edition=7, at=0)


@pytest.fixture
async def stand_in(monkeypatch):
    async with StandIn([]) as stand_in:
        monkeypatch.setattr(Route, "BASE", stand_in.api_url)
        yield stand_in


@pytest.fixture
async def client(stand_in):
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(stand_in.token)
        yield client


@pytest.fixture
def postbox(client):
    return Postbox(client, Studio())


async def send(postbox, message, **posting):
    return await postbox.send(replace(POSTING, **posting), message, silent=False)


async def test_a_posting_that_is_repeated_later_leaves_one_message(stand_in, postbox):
    first = await send(postbox, Message("Ana to play"))
    assert await send(postbox, Message("Ana to play"), at=POSTING.at + 60_000) == first
    assert await send(postbox, Message("Ben to play"), edition=8) != first
    assert list(map(text_of, stand_in.channels.history(CHANNEL))) == ["Ana to play", "Ben to play"]


async def test_a_posting_is_found_among_other_messages_by_its_mark(stand_in, postbox):
    table = Message("Ana to play").of_match(1)
    old = await send(postbox, table, edition=6)
    posting = replace(POSTING, at=Clock().now().wall, replaces=Post(CHANNEL, old))
    await send(postbox, Message("Another match").of_match(2))
    await send(postbox, Message("A night of the same number").of_night(1))
    assert await postbox.find(posting, table) == []

    new = await postbox.send(posting, table, silent=True)
    await postbox.edit(Post(CHANNEL, new), Message("Ben to play").of_match(1))
    for _ in range(300):
        stand_in.channels.create(CHANNEL, {"content": "Chatter"}, [])
    assert await postbox.find(posting, table) == [new]


async def test_the_stand_in_holds_an_unpaced_bot_to_the_global_limit(stand_in, postbox):
    stand_in.limits.overall.most, stand_in.limits.overall.seconds = 0, 0.01
    with pytest.raises(discord.HTTPException) as refused:
        await asyncio.wait_for(send(postbox, Message("Hello")), 60)
    assert refused.value.status == 429
    assert not stand_in.channels.history(CHANNEL)


async def test_the_stand_in_refuses_what_discord_would(stand_in, postbox):
    too_long = Message("Hello")
    too_long.blocks = ["a" * 2001, "b" * 2000]
    with pytest.raises(discord.HTTPException):
        await send(postbox, too_long)
    assert "4,000 characters" in stand_in.complaints[0]


async def test_a_channels_limit_is_kept_only_while_it_lasts(stand_in, client, postbox):
    forget_old_limits(client, every_seconds=0)
    lasting, over = CHANNEL + 1, CHANNEL + 2
    for channel_id, seconds in [(CHANNEL, 0.01), (lasting, 600), (over, 0.01)]:
        stand_in.limits.window = lambda *route, seconds=seconds: Window(5, seconds)
        await send(postbox, Message("Hello"), channel_id=channel_id)
    await asyncio.sleep(0.05)
    await send(postbox, Message("Hello"), channel_id=CHANNEL + 3)
    remembered = " ".join(client.http._buckets)
    assert (str(lasting) in remembered, str(over) in remembered) == (True, False)


def test_no_second_holds_more_calls_than_the_ration():
    ration = Ration(50)
    times = [now + ration.book(now) for now in [0.0] * 200 + [60.0] * 200]
    assert all(later - earlier >= 1 - 1e-9 for earlier, later in zip(times, times[50:], strict=False))
    assert times[0] == 0
    assert times[200] == 60
    assert times[199] < 5
