"""Calls in days-long play: what the phone shows, what they cost, and when a DM fails."""

import re

import pytest

from bot.bench.load import delivered
from bot.bench.standin.payloads import COMPONENTS_V2, recipient_of
from tests.bot.process.audit import is_highlight
from tests.bot.process.rig import rigged
from tests.bot.process.users import User, eventually, moves_on

OPENING_TOO_FAST, INVALID_FORM = 40003, 50035
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


@pytest.fixture
async def rig(database_url, tmp_path):
    async with rigged(database_url, tmp_path, games=["chess", "ohhell"], tables=3) as rig, rig.bot():
        yield rig


def users_at(rig, staged):
    table, *dms = staged.channel_ids
    return [User(rig.discord, recipient_of(dm), staged.guild_id, table) for dm in dms]


async def call_the_next(rig, staged):
    """Returns who is rung once the turn has passed on, and how."""
    await rig.hand_over(staged)
    user = users_at(rig, staged)[(await rig.match(staged)).awaited[0]]
    (ring,) = await eventually(lambda: user.rings, "A call")
    return user, ring


async def calls_a_move(rig, staged):
    await delivered(rig.database)
    return sum(rig.discord.calls[id] for id in staged.channel_ids) / len(rig.made)


@pytest.mark.parametrize(("language", "name"), [("en", "Chess"), ("ro", "Șah")])
async def test_a_table_that_rings_names_the_game_in_the_receivers_language(rig, language, name):
    staged = rig.table("chess", "daily")
    for user in users_at(rig, staged):
        await user.choose((await user.command("settings")).shown, language)
    await delivered(rig.database)
    rig.discord.calls.clear()
    user, ring = await call_the_next(rig, staged)
    assert await calls_a_move(rig, staged) <= 3
    assert name in ring.text
    (table,) = [each for each in rig.discord.channels.history(user.channel_id) if not is_highlight(each)]
    assert table.id == ring.message.id
    assert table.flags & COMPONENTS_V2
    assert moves_on(table)


async def test_a_hand_that_rings_names_the_game_and_none_of_its_cards(rig):
    staged = rig.table("ohhell", "daily")
    user, ring = await call_the_next(rig, staged)
    assert await calls_a_move(rig, staged) <= 4
    (hand,) = user.dms
    # People can switch embeds off, and a lock screen shows a notification's picture.
    assert (hand.id, hand.embeds, ring.message.embeds, ring.message.files) == (ring.message.id, [], [], [])
    assert hand.flags & COMPONENTS_V2
    held = set(CARD.findall(str(moves_on(hand))))
    assert held
    assert "Oh Hell" in ring.text
    assert not held & set(CARD.findall(ring.text))
    assert hand.files


async def test_a_dm_that_is_refused_for_now_becomes_a_mention(rig):
    rig.discord.dm_error = OPENING_TOO_FAST
    user, ring = await call_the_next(rig, rig.table("ohhell", "daily"))
    assert ring.message.channel_id == user.channel_id


async def test_a_dm_that_the_bot_got_wrong_leaves_the_persons_dms_open(rig):
    rig.discord.dm_error = INVALID_FORM
    user, ring = await call_the_next(rig, rig.table("ohhell", "daily"))
    assert ring.message.channel_id == user.channel_id

    rig.discord.dm_error = None
    user.channel_id, before = User.new(rig.discord).channel_id, {each.id for each in user.dms}
    await user.start("eights", computers=1)
    await eventually(lambda: {each.id for each in user.dms} - before, "A later DM")
