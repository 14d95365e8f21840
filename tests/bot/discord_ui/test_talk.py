"""Say, and the line that a replaced table leaves in the channel."""

import pytest

from tests.bot.club import HOUR
from tests.bot.discord_ui.playing import duel, set_up

pytestmark = pytest.mark.usefixtures("blank_pictures")

AWAY = 181


async def say(club, member, label):
    return await club.click(member, await club.more(member, "Say"), label)


async def eights(club):
    """Two people who have gone away, the one to move first."""
    people = await duel(club, "eights")
    await club.wait(AWAY)
    return people


async def test_a_remark_shows_in_each_readers_language_and_rings_nobody(club):
    await set_up(club, club.ben, "language", "ro")
    await eights(club)
    since = len(club.env.http_requests)
    await say(club, club.ana, "Well played")
    assert "**Ana**: Well played" in club.table.text
    assert "**Ana**: Bine jucat" in club.dms(club.ben)[-1].text
    assert [club.notifications(each, since) for each in club.members] == [[]] * 4


async def test_a_remark_comes_with_the_next_call_and_goes_with_the_readers_next_move(club):
    first, second = await eights(club)
    await say(club, first, "Ouch")
    since = len(club.env.http_requests)
    while await club.awaited() == [first]:
        await club.move(first)
    (call,) = club.notifications(second, since)
    assert f"💬 {first.name}: Ouch" in call.json["content"]
    while await club.awaited() == [second]:
        await club.move(second)
    assert "Ouch" not in club.table.text + club.dms(second)[-1].text


async def test_a_person_says_one_thing_a_minute(club):
    await eights(club)
    await say(club, club.ana, "Ouch")
    await club.wait(20)
    assert "Try again in 40 s" in (await say(club, club.ana, "😂")).text
    await club.wait(40)
    await say(club, club.ana, "😂")
    assert "😂" in club.table.text and "Ouch" not in club.table.text


async def test_whoever_has_muted_talk_is_shown_none(club):
    await eights(club)
    assert "Unmute talk" in (await say(club, club.ben, "Mute talk")).labels
    await say(club, club.ana, "Your turn, slowpoke")
    assert "slowpoke" not in club.table.text + club.dms(club.ben)[-1].text


async def test_partners_can_say_nothing_until_the_end_and_that_rings_nobody(club):
    await club.start("kems", club.ana, club.ben, computers=2)
    assert "Say" not in (await club.click(club.ana, club.table, "More")).labels
    await club.more(club.ana, "Abandon")
    await club.click(club.ben, club.table, "Agree")
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await say(club, club.ana, "Sorry!")
    await club.wait(HOUR)
    assert "Sorry!" in club.table.text
    assert [club.notifications(each, since) for each in (club.ana, club.ben)] == [[], []]


async def capture_over_days(club):
    """Three moves of chess, each of which has the table replaced. Gives the calls that the last one cost."""
    white, black = await duel(club)
    for mover, move in ((white, "e4"), (black, "d5"), (white, "exd5")):
        await club.wait(HOUR)
        since = len(club.env.http_requests)
        await club.slash(mover, "move", move=move)
    return white, [call.method for call in club.calls(since)]


async def test_a_table_that_is_replaced_after_a_capture_shrinks_to_that_line_for_no_further_call(club):
    white, calls = await capture_over_days(club)
    (kept,) = club.highlights()
    assert kept.text.startswith("**Chess**") and white.name in kept.text and "\n" not in kept.text
    assert not kept.labels and not kept.message.attachments
    assert calls == ["POST", "PATCH", "PATCH"]
    await club.wait(HOUR)
    await club.slash((await club.awaited())[0], "move", move="a6")
    assert len(club.highlights()) == len(club.public()) == 1


async def test_a_manager_can_have_every_replaced_table_deleted(club):
    await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:highlights", "off")
    _, calls = await capture_over_days(club)
    assert not club.highlights()
    assert calls == ["POST", "PATCH", "DELETE"]
