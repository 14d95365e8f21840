"""What Discord refuses or delays, and a simulator lets through."""

import asyncio
import re
import socket

import aiohttp
import pytest

from bot.bench.standin.forms import CHANNEL_SELECT
from bot.bench.standin.interactions import SECONDS_TO_ANSWER
from bot.bench.standin.payloads import EPHEMERAL
from tests.bot.process.users import (
    PATIENCE,
    SERVERS,
    User,
    bot_for,
    eventually,
    labelled,
    moves_on,
    stand_in,
)


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


@pytest.fixture
async def ana(discord, tmp_path):
    async with bot_for(discord, tmp_path):
        yield User.new(discord)


async def running_table(user):
    """Ratscrew's table, once its cards turn by themselves."""
    await eventually(lambda: labelled(user.table, "Slap!"), "The first card")
    return user.table


async def next_card(user):
    before = user.table.text
    await eventually(lambda: user.table.text != before, "The next card")


async def test_two_who_press_ready_together_are_both_heard(ana):
    ben = ana.friend()
    await ana.start("ratscrew", friends=[ben], pace="live")
    as_both_saw_it = ana.table
    for user in (ana, ben):
        assert not (await user.press(as_both_saw_it, "Ready")).refused
    await running_table(ana)


async def test_a_slap_arrives_though_the_next_card_has_come(ana):
    await ana.start("ratscrew", computers=1, pace="live")
    await ana.press(ana.table, "Ready")
    as_she_saw_it = await running_table(ana)
    await next_card(ana)
    custom_id = labelled(as_she_saw_it, "Slap!")["custom_id"]
    # A slap shows nothing until the next card, so there is only the nod to wait for.
    slap = await ana.discord.interactions.press(ana.id, ana.guild_id, as_she_saw_it, custom_id, [])
    assert not slap.refused
    await eventually(lambda: slap.callback, "The answer")
    assert re.fullmatch(r"m:\d+:0:slap", custom_id)


async def test_a_move_in_kems_leaves_the_ids_of_those_who_have_yet_to_move(ana):
    async def move_ids(user):
        return [part["custom_id"] for part in moves_on((await user.press(user.table, "My hand")).shown)]

    ben = ana.friend()
    await ana.start("kems", friends=[ben], computers=2)
    before = await move_ids(ben)
    hand = (await ana.press(ana.table, "My hand")).shown
    assert not moves_on((await ana.use(hand, moves_on(hand)[0])).shown)
    assert before
    assert await move_ids(ben) == before


async def test_a_second_thread_in_a_channel_holds_up_no_hand(ana):
    await ana.switch_threads_on()
    for user in (ana, ana.friend()):
        await user.start("ohhell", computers=2)
        await eventually(lambda user=user: any(map(moves_on, user.dms)), "A hand")
    assert any(path.endswith("/threads") for _, path, _ in ana.discord.bodies)


async def test_a_hand_and_a_rules_page_arrive_over_a_slow_line(ana):
    await ana.start("ohhell", computers=2)
    await eventually(lambda: any(map(moves_on, ana.dms)), "A hand")
    ana.discord.upload_seconds = SECONDS_TO_ANSWER + 0.5
    for press in await asyncio.gather(ana.press(ana.table, "My hand"), ana.command("rules", game="chess")):
        assert press.shown, "This interaction failed"
        assert press.shown.files
        assert press.shown.flags & EPHEMERAL


async def test_an_entry_point_command_is_kept(discord, tmp_path):
    discord.application.add_entry_point()
    async with bot_for(discord, tmp_path):
        assert {"launch", "play"} <= {each["name"] for each in discord.application.commands}
    assert not discord.complaints


async def test_a_server_without_the_bot_is_told_so_instead_of_getting_a_lobby(ana):
    stranger = User.new(ana.discord, guild_id=SERVERS[-1] + (1 << 22))
    answer = (await stranger.command("play", game="chess")).shown
    assert not labelled(answer, "Join")
    assert re.search(r"\bbot\b|invite", answer.text, re.IGNORECASE)


async def test_the_allowed_channels_are_shown_as_chosen(ana):
    def menu_on(panel):
        return next(part for part in panel.parts if part["type"] == CHANNEL_SELECT)

    ana.discord.interactions.managers.add(ana.id)
    panel = (await ana.command("admin")).shown
    press = await ana.use(panel, menu_on(panel), str(ana.channel_id))
    assert not ana.discord.complaints
    assert menu_on(press.shown)["default_values"] == [{"id": str(ana.channel_id), "type": "channel"}]


async def health_becomes(port, status):
    async with aiohttp.ClientSession() as session, asyncio.timeout(PATIENCE):
        while True:
            async with session.get(f"http://127.0.0.1:{port}/health") as response:
                if response.status == status:
                    return
            await asyncio.sleep(0.05)


async def test_a_shard_that_is_down_stops_no_other_and_shows_in_the_health(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    gateway, ana = discord.gateway, User.new(discord, SERVERS[0])
    async with bot_for(discord, tmp_path, PARLOUR_SHARD_COUNT="2", PARLOUR_METRICS_PORT=str(port)):
        await eventually(lambda: 1 in gateway.sessions, "The second shard")
        await health_becomes(port, 200)
        await ana.start("ratscrew", computers=1, pace="live")
        await ana.press(ana.table, "Ready")
        await running_table(ana)

        gateway.down = {1}
        await gateway.drop(1)
        await health_becomes(port, 503)
        # The first may have been on its way already.
        for _ in range(2):
            await next_card(ana)

        # That the other shard comes back says nothing of this one.
        await gateway.drop(0)
        await eventually(lambda: gateway.resumes, "A resume")
        await next_card(ana)
        await health_becomes(port, 503)
        gateway.down = set()
        await health_becomes(port, 200)
