"""The stand-in's own rules, against Discord's documentation."""

import aiohttp
import pytest

from bot.bench.standin.channels import Channels
from bot.bench.standin.forms import Rejected
from bot.bench.standin.payloads import COMPONENTS_V2, EPHEMERAL, SUPPRESS_NOTIFICATIONS
from tests.bot.process.users import SERVERS, stand_in

CHANNEL, ANA = 10**17, 7
TO_V2 = {"flags": COMPONENTS_V2, "components": [{"type": 10, "content": f"<@{ANA}> to play"}]}


def row(custom_id, **fields):
    return {
        "type": 1,
        "components": [{"type": 2, "style": 1, "label": "A", "custom_id": custom_id, **fields}],
    }


def test_a_phone_shows_only_the_content_of_what_rings():
    channels, call = Channels(), {"content": f"<@{ANA}>, your turn"}
    for silent in (
        {"flags": SUPPRESS_NOTIFICATIONS},
        {"flags": EPHEMERAL},
        {"allowed_mentions": {"parse": []}},
    ):
        channels.create(CHANNEL, call | silent, [])
    plain = channels.create(CHANNEL, call, [])
    channels.change(CHANNEL, plain.id, TO_V2 | {"content": None}, [])
    channels.create(CHANNEL, TO_V2, [])
    assert [(ring.user_id, ring.text) for ring in channels.rings] == [(ANA, call["content"]), (ANA, "")]


def test_a_message_becomes_v2_only_without_content_and_embeds_and_never_goes_back():
    channels = Channels()
    id = channels.create(CHANNEL, {"content": "Hello", "embeds": [{"title": "Hand"}]}, []).id
    for half in ({"content": None}, {"embeds": []}):
        with pytest.raises(Rejected, match="beside IS_COMPONENTS_V2"):
            channels.change(CHANNEL, id, TO_V2 | half, [])
    channels.change(CHANNEL, id, TO_V2 | {"content": None, "embeds": []}, [])
    with pytest.raises(Rejected, match="beside IS_COMPONENTS_V2"):
        channels.change(CHANNEL, id, {"flags": 0, "content": "Hello", "components": []}, [])


@pytest.mark.parametrize(
    ("form", "fault"),
    [
        ({"content": "a" * 2001}, "2,000"),
        ({"components": [row(name) for name in "abcdef"]}, "five rows"),
        ({"components": [row("a", id=5), row("b", id=5)]}, "same id"),
        ({"components": TO_V2["components"]}, "without IS_COMPONENTS_V2"),
        ({"embeds": [{"description": "a" * 4097}]}, "4,096"),
        ({"embeds": [{"description": "a" * 3001}] * 2}, "6,000"),
        ({"embeds": [{"image": {"url": "attachment://other.png"}}]}, "not attached"),
    ],
)
def test_a_classic_message_is_held_to_its_limits(form, fault):
    with pytest.raises(Rejected, match=fault):
        Channels().create(CHANNEL, form, ["hand.png"])


def test_the_fullest_classic_message_is_taken_and_its_components_come_back_with_id_0():
    embed = {"description": "a" * 4096, "image": {"url": "attachment://hand.png"}}
    form = {"content": "a" * 2000, "embeds": [embed], "components": [row("a", id=1), *map(row, "bcde")]}
    assert [part["id"] for part in Channels().create(CHANNEL, form, ["hand.png"]).parts] == [0] * 10


def test_the_components_of_a_v2_message_keep_their_ids_and_the_rest_are_numbered():
    form = {"flags": 1 << 15, "components": [row("a", id=1), row("b")]}
    assert [part["id"] for part in Channels().create(CHANNEL, form, []).parts] == [2, 1, 3, 4]


async def test_a_press_is_checked_against_the_message_as_it_is_now():
    async with stand_in() as discord:
        seen = discord.channels.create(CHANNEL, {"components": [row("kept"), row("gone")]}, [])
        discord.channels.change(CHANNEL, seen.id, {"components": [row("kept")]}, [])
        presses = [await discord.interactions.press(ANA, SERVERS[0], seen, id, []) for id in ("kept", "gone")]
    assert [press.refused for press in presses] == [False, True]


async def test_a_deferred_command_takes_no_second_answer_and_its_follow_up_stays_private():
    async with stand_in() as discord, aiohttp.ClientSession() as session:

        async def call(method, path, body=None):
            async with session.request(method, discord.api_url + path, json=body) as response:
                return await response.json(content_type=None)

        discord.application.commands.append({"id": "1", "type": 1, "name": "play"})
        press = await discord.interactions.command(ANA, SERVERS[0], CHANNEL, "play", {})
        (token,) = discord.interactions._presses
        callback, original = f"/interactions/1/{token}/callback", f"/webhooks/1/{token}/messages/@original"
        await call("POST", callback, {"type": 5, "data": {"flags": EPHEMERAL}})
        assert (await call("POST", callback, {"type": 4, "data": {"content": "Late"}}))["code"] == 40060
        assert not press.shown
        await call("POST", f"/webhooks/1/{token}", {"content": "Hello"})
        message = await call("GET", original)
        assert (message["content"], message["flags"]) == ("Hello", EPHEMERAL)
        await call("DELETE", original)
        assert (await call("GET", original))["code"] == 10008
