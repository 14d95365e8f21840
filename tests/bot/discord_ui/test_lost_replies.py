"""Discord takes a new message, and the bot never hears of it."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.delivery.messenger import Fault, SendError
from bot.delivery.round import HEAD_START_SECONDS, Round
from bot.discord_ui.transport.internals import RawCalls
from bot.discord_ui.transport.messenger import DiscordMessenger
from bot.discord_ui.transport.request import Request
from tests.bot.club import HOUR
from tests.bot.discord_ui.nights import board, gather, pick
from tests.bot.discord_ui.playing import set_up

pytestmark = pytest.mark.usefixtures("blank_pictures")

CRASH, DROPPED = asyncio.CancelledError, SendError(Fault.TRANSIENT, "Server disconnected")


@pytest.fixture
def lose_next_reply(monkeypatch):
    def lose(owner, name, error):
        call = getattr(owner, name)

        async def unheard(*arguments, **named):
            monkeypatch.setattr(owner, name, call)
            await call(*arguments, **named)
            raise error

        monkeypatch.setattr(owner, name, unheard)

    return lose


async def test_a_lobby_that_was_posted_just_before_a_crash_is_not_posted_again(club, lose_next_reply):
    lose_next_reply(Request, "post", CRASH)
    lobby = await club.slash(club.ana, "play", game="yams")
    await club.restart()
    await club.wait(60)
    assert [each.id for each in club.public()] == [lobby.id]


async def test_a_table_that_was_moved_just_before_a_crash_stays_moved(club, lose_next_reply):
    await club.start("yams", club.ana, club.ben)
    elsewhere = club.guild.create_text_channel("elsewhere")
    lose_next_reply(Request, "post", CRASH)
    moved = await club.slash(club.ana, "board", elsewhere)
    await club.restart()
    await club.wait(60)
    assert club.public() == []
    assert [each.id for each in club.public(elsewhere)] == [moved.id]


@pytest.mark.parametrize(("game", "people", "dms"), [("chess", 2, 0), ("ohhell", 3, 1)])
async def test_a_call_whose_reply_is_lost_rings_once(club, lose_next_reply, game, people, dms):
    await club.start(game, *club.members[:people])
    await club.wait(HOUR)
    since, (mover,) = len(club.env.http_requests), await club.awaited()
    lose_next_reply(DiscordMessenger, "send", DROPPED)
    while await club.awaited() == [mover]:
        await club.move()
    await club.wait(60)
    (called,) = await club.awaited()
    assert len(club.notifications(called, since)) == 1
    assert (len(club.public()), len(club.dms(called))) == (1, dms)


async def test_a_hand_that_is_underway_is_forgotten_with_its_person(club, lose_next_reply):
    await club.lobby("eights", club.ana, club.ben, club.cleo)
    lose_next_reply(DiscordMessenger, "send", DROPPED)
    await club.click(club.ana, club.table, "Start")
    (pending,) = (await club.services.store.load(club.match_id)).posts.underway
    person = next(each for each in club.members if each.id == pending.person_id)
    asked = await club.click(person, await club.slash(person, "privacy"), custom_id="privacy-ask")
    await club.click(person, asked, custom_id="privacy-erase")
    assert str(person.id) not in repr((await club.services.store.load(club.match_id)).posts)


async def test_a_scoreboard_that_was_posted_just_before_a_crash_is_not_posted_again(club, lose_next_reply):
    lose_next_reply(Request, "post", CRASH)
    posted = await club.slash(club.ana, "night")
    await club.restart()
    await club.wait(60)
    assert board(club).id == posted.id


async def test_a_scoreboard_whose_reply_is_lost_rings_once(club, lose_next_reply):
    await gather(club, club.ana, club.ben, games=2)
    await pick(club, club.ana, "morris")
    since = len(club.env.http_requests)
    lose_next_reply(DiscordMessenger, "send", DROPPED)
    await club.more(club.ben, "Resign")
    await club.wait(60)
    assert board(club).id == club.table.id
    assert len(club.notifications(club.ben, since)) == 1


async def test_a_table_that_takes_long_to_find_is_filled_in_all_the_same(club, lose_next_reply, monkeypatch):
    await club.start("chess", club.ana, club.ben)
    await club.wait(HOUR)
    lose_next_reply(DiscordMessenger, "send", DROPPED)
    (mover,) = await club.awaited()
    while await club.awaited() == [mover]:
        await club.move()
    assert not club.table.moves
    # A mention that is left over would bring the table up to date by itself.
    monkeypatch.setattr(Round, "_call", lambda round, call: asyncio.sleep(0))
    monkeypatch.setattr(DiscordMessenger, "find", slowly(DiscordMessenger.find))
    await club.wait(60)
    (table,) = club.public()
    assert table.moves


async def test_a_history_that_always_fails_is_given_up_on(club, lose_next_reply, monkeypatch):
    async def fail(*arguments):
        raise discord.DiscordServerError(SimpleNamespace(status=500, reason="Internal Server Error"), "")

    await club.start("chess", club.ana, club.ben)
    await club.wait(HOUR)
    monkeypatch.setattr(RawCalls, "history", fail)
    lose_next_reply(DiscordMessenger, "send", DROPPED)
    (mover,) = await club.awaited()
    while await club.awaited() == [mover]:
        await club.move()
    assert not club.table.moves
    await club.wait(120)
    assert club.table.moves


@pytest.mark.parametrize("game", ["chess", "ohhell"])
async def test_a_dm_that_has_rung_is_filled_in_after_a_failure(club, monkeypatch, game):
    async def fail(*arguments):
        raise DROPPED

    people = club.members[: 2 if game == "chess" else 3]
    for member in people:
        await set_up(club, member, "notify", "dm")
    await club.start(game, *people)
    await club.wait(HOUR)
    (mover,) = await club.awaited()
    with monkeypatch.context() as patch:
        patch.setattr(DiscordMessenger, "edit", fail)
        while await club.awaited() == [mover]:
            await club.move()
    (called,) = await club.awaited()
    *older, rung = club.dms(called)
    assert (rung.text, bool(older)) == ("", game == "ohhell")
    await club.wait(60)
    (filled,) = club.dms(called)
    assert (filled.id, bool(filled.text)) == (rung.id, True)


def slowly(call):
    async def slow(*arguments):
        await asyncio.sleep(2 * HEAD_START_SECONDS)
        return await call(*arguments)

    return slow
