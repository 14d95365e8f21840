"""The messenger on a real discord.py client, where nonces and rate limits exist."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from discord.http import Route
from msgspec.structs import replace

from bot.bench.standin.limits import Window
from bot.bench.standin.server import StandIn
from bot.delivery.messenger import Fault, SendError
from bot.discord_ui.transport.encoder import Encoder
from bot.discord_ui.transport.internals import mend_rate_limits
from bot.discord_ui.transport.messenger import DiscordMessenger
from bot.discord_ui.transport.rate_limits import RateLimiter
from bot.matches.outbox import MessageRef, PendingSend
from bot.matches.time import Clock
from bot.screens.message import Message
from bot.workers.painter import Painter
from tests.bot.process.faults import FaultyStandIn
from tests.bot.process.rig import rigged, text_of

CHANNEL = 10**17
PENDING = PendingSend(CHANNEL, edition=7, at=0)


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
def messenger(client):
    return DiscordMessenger(client, Encoder(Painter()))


async def send(messenger, message, **pending):
    return await messenger.send(replace(PENDING, **pending), message)


async def test_a_pending_send_that_is_repeated_later_leaves_one_message(stand_in, messenger):
    first = await send(messenger, Message("Ana to play"))
    assert await send(messenger, Message("Ana to play"), at=PENDING.at + 60_000) == first
    assert await send(messenger, Message("Ben to play"), edition=8) != first
    assert list(map(text_of, stand_in.channels.history(CHANNEL))) == ["Ana to play", "Ben to play"]


async def test_a_pending_send_is_found_among_other_messages_by_its_mark(stand_in, messenger):
    table = Message("Ana to play").of_match(1)
    old = await send(messenger, table, edition=6)
    pending = replace(PENDING, at=Clock().now().wall, replaces=MessageRef(CHANNEL, old))
    await send(messenger, Message("Another match").of_match(2))
    await send(messenger, Message("A night of the same number").of_series(1))
    assert await messenger.find(pending, table) == []

    new = await messenger.send(pending, table)
    await messenger.edit(MessageRef(CHANNEL, new), Message("Ben to play").of_match(1))
    for _ in range(300):
        stand_in.channels.create(CHANNEL, {"content": "Chatter"}, [])
    assert await messenger.find(pending, table) == [new]


async def test_a_history_that_answers_500_does_not_use_up_a_delivery(monkeypatch):
    monkeypatch.setattr("bot.discord_ui.transport.messenger.HISTORY_SECONDS", 0.2)
    async with FaultyStandIn([]) as faulty, discord.Client(intents=discord.Intents(guilds=True)) as client:
        monkeypatch.setattr(Route, "BASE", faulty.api_url)
        await client.login(faulty.token)
        faulty.storm = 500
        with pytest.raises(SendError) as failed:
            await DiscordMessenger(client, Encoder(Painter())).find(PENDING, Message("Hello"))
    # discord.py by itself makes five tries, over 25 seconds.
    assert failed.value.fault is Fault.TRANSIENT
    assert faulty.statuses[500] < 5


async def test_the_stand_in_holds_an_unpaced_bot_to_the_global_limit(stand_in, messenger):
    stand_in.limits.overall.most, stand_in.limits.overall.seconds = 0, 0.01
    with pytest.raises(SendError) as refused:
        await asyncio.wait_for(send(messenger, Message("Hello")), 60)
    assert refused.value.__cause__.status == 429
    assert not stand_in.channels.history(CHANNEL)


async def test_the_stand_in_refuses_what_discord_would(stand_in, messenger):
    too_long = Message("Hello")
    too_long.blocks = ["a" * 2001, "b" * 2000]
    with pytest.raises(SendError):
        await send(messenger, too_long)
    assert "4,000 characters" in stand_in.complaints[0]


async def test_a_channels_limit_is_kept_only_while_it_lasts(stand_in, client, messenger):
    mend_rate_limits(client, sweep_seconds=0)
    lasting, over = CHANNEL + 1, CHANNEL + 2
    for channel_id, seconds in [(CHANNEL, 0.01), (lasting, 600), (over, 0.01)]:
        stand_in.limits.window = lambda *route, seconds=seconds: Window(5, seconds)
        await send(messenger, Message("Hello"), channel_id=channel_id)
    await asyncio.sleep(0.05)
    await send(messenger, Message("Hello"), channel_id=CHANNEL + 3)
    remembered = " ".join(client.http._buckets)
    assert (str(lasting) in remembered, str(over) in remembered) == (True, False)


async def test_a_late_answer_gives_no_call_back(client):
    def answer(left):
        return SimpleNamespace(
            headers={"X-Ratelimit-Limit": 5, "X-Ratelimit-Remaining": left, "X-Ratelimit-Reset-After": 20}
        )

    mend_rate_limits(client)
    bucket = client.http.get_ratelimit("a channel")
    async with bucket:
        bucket.update(answer(4))
    async with bucket:
        async with bucket:
            bucket.update(answer(2))
        bucket.update(answer(3))
    assert bucket.remaining == 2


def test_no_second_holds_more_calls_than_the_limit():
    limiter = RateLimiter(50)
    times = [now + limiter.book(now) for now in [0.0] * 200 + [60.0] * 200]
    assert all(later - earlier >= 1 - 1e-9 for earlier, later in zip(times, times[50:], strict=False))
    assert times[0] == 0
    assert times[200] == 60
    assert times[199] < 5


async def test_the_bot_keeps_under_the_global_limit_without_being_told(tmp_path):
    url = f"sqlite:///{tmp_path / 'parlour.db'}"
    async with rigged(url, tmp_path, games=["ohhell"], tables=9, calls_a_second=15) as rig, rig.bot():
        await asyncio.gather(*map(rig.move_in, rig.staged))
        await rig.check_everything()
    assert rig.discord.calls.total() > 15
    assert not rig.discord.statuses[429]
