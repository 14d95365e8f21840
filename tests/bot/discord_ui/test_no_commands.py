"""For somebody who types no commands, and who may not read the server's language."""

import re

import pytest

from bot.discord_ui.transport import request
from bot.discord_ui.transport.tappable import with_tappable_commands
from bot.screens.message import MOST_TEXT, Message
from bot.screens.words import literal
from tests.bot.club import HOUR
from tests.bot.discord_ui.erasing import everything_stored
from tests.bot.discord_ui.playing import duel, set_up

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def write(club, member, text):
    await member.send_dm(text)
    return club.dms(member)[-1]


async def test_a_call_is_in_its_receivers_language_with_a_button_to_a_board_in_it(club):
    first, second = await duel(club, "morris")
    await set_up(club, second, "language", "ro")
    await club.wait(HOUR)
    await club.move(first)
    assert f"<@{second.id}>, e rândul tău." in club.table.text
    board = await club.click(second, club.table, "Tabla mea")
    assert "E rândul tău" in board.text
    await club.press_any(second, board)
    assert await club.awaited() == [first]


async def test_an_invitation_is_in_the_language_in_which_its_guest_last_sat_down(club, monkeypatch):
    await club.lobby("ludo", club.cleo)
    with monkeypatch.context() as romanian_app:
        romanian_app.setattr(request, "language_of", lambda locale: "ro")
        await club.click(club.ben, club.table, "Join")
    await club.slash(club.ana, "play", game="chess", opponent=club.ben)
    await club.wait(1)
    assert "te invită" in club.table.text
    assert "no open invitation" in (await club.click(club.cleo, club.table, "Invitația mea")).text

    await set_up(club, club.ben, "language", "ro")
    invitation = await club.click(club.ben, club.table, "Invitația mea")
    await club.click(club.ben, invitation, invitation.labels[0])
    (loaded,) = await club.services.store.open_for(club.ana.id)
    assert loaded.match.has_started


async def test_a_dm_is_answered_with_what_waits_and_nothing_of_it_is_kept(club):
    idle = await write(club, club.dan, "hello?")
    assert "nothing is waiting" in idle.text and idle.choices("open")

    first, _ = await duel(club, "morris")
    await club.slash(club.cleo, "play", game="chess", opponent=first)
    await club.wait(1)
    before = await everything_stored(club)
    answer = await write(club, first, "is it me?")
    assert await everything_stored(club) == before
    assert "Your turn" in answer.text and "Cleo" in answer.text
    assert "Accept" in (await club.click(first, answer, "✉️ Chess")).labels
    assert (await club.click(first, answer, answer.labels[0])).moves


async def test_my_turn_on_the_welcome_works_for_good(club):
    await club.env.bot.on_guild_join(club.env.bot.get_guild(club.guild.id))
    (welcome,) = club.public()
    assert "Nothing is waiting" in (await club.click(club.ben, welcome, "My turn")).text
    await club.restart()
    await club.slash(club.ana, "play", game="morris", opponent=club.ben)
    invitation = await club.click(club.ben, welcome, "My turn")
    await club.click(club.ben, invitation, "Accept")
    screens = [await club.click(each, welcome, "My turn") for each in (club.ana, club.ben)]
    assert sorted(bool(each.moves) for each in screens) == [False, True]


async def test_a_command_in_a_text_is_a_mention_of_the_one_that_discord_knows(club):
    known = {each.name: each.id for each in await club.env.bot.tree.fetch_commands()}
    text = (await club.slash(club.ana, "next")).text
    assert re.findall(r"</(\w+):(\d+)>", text) == [("play", str(known["play"]))]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("`/move Nf3` or `/move`", "</move:7> `Nf3` or </move:7>"),
        ("`/skip`", "`/skip`"),
        (literal("`/move`"), literal("`/move`")),
        ("`/move`".ljust(MOST_TEXT), "`/move`".ljust(MOST_TEXT)),
    ],
    ids=["with an option", "unknown", "typed by somebody", "without room"],
)
def test_only_our_own_commands_are_made_tappable(text, shown):
    assert with_tappable_commands(Message(text), {"move": 7}).text == shown
