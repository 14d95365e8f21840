"""Play together."""

import pytest

from tests.bot.club import HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")

AWAY = 181


async def three_away(club, game="eights"):
    await club.start(game, club.ana, club.ben, club.cleo)
    await club.wait(AWAY)
    return len(club.env.http_requests)


async def propose(club, label=None):
    panel = await club.more(club.ana, "Play together")
    if label is None:
        return await club.click(club.ana, panel, "Now")
    (menu,) = [each for each in panel.controls("together:") if "options" in each]
    (value,) = [option["value"] for option in menu["options"] if option["label"] == label]
    return await club.choose(club.ana, panel, menu["custom_id"], value)


async def all_present(club):
    await three_away(club)
    await propose(club)
    for member in (club.ben, club.cleo):
        assert not (await club.match()).is_live
        await club.click(member, club.table, "Agree")


async def test_the_others_are_asked_in_their_hands(club):
    await three_away(club)
    await propose(club)
    assert all({"Agree", "Decline"} < set(club.dms(each)[-1].labels) for each in (club.ben, club.cleo))
    assert "Agree" not in club.dms(club.ana)[-1].labels


async def test_the_table_is_live_while_all_are_present_and_whoever_goes_loses_nothing(club):
    await all_present(club)
    assert (await club.match()).is_live
    assert "Everyone is here" in club.table.text and "Agree" not in club.table.labels
    since, first = len(club.env.http_requests), await club.awaited()
    while await club.awaited() == first:
        await club.move()
    (gone,) = await club.awaited()
    assert not club.notifications(gone, since)
    await club.wait(AWAY)
    assert not (await club.match()).is_live
    assert len(club.notifications(gone, since)) == 1
    await club.wait(2 * HOUR)
    assert await club.awaited() == [gone]
    assert "ran out of time" not in club.table.text and "together" not in club.table.text


async def test_a_time_is_the_proposers_own_and_calls_those_who_agreed_even_at_night(club):
    await club.slash(club.ana, "settings", timezone="GMT+2")
    await club.slash(club.ben, "settings", quiet_hours="2-7")
    await three_away(club)
    await propose(club, "Today, 05:00")
    # The simulated clock starts at midnight UTC on 1 January 2026.
    assert f"<t:{1_767_225_600 + 3 * HOUR}:f>" in club.table.text
    await club.click(club.ben, club.table, "Agree")
    await club.click(club.cleo, club.table, "Decline")
    await club.wait(2 * HOUR)
    since = len(club.env.http_requests)
    await club.wait(HOUR)
    assert [len(club.notifications(each, since)) for each in (club.ana, club.ben, club.cleo)] == [1, 1, 0]
    assert "I'm here" in club.dms(club.ben)[-1].labels


async def test_a_meeting_that_everyone_else_declines_is_off(club):
    await three_away(club)
    await propose(club)
    for member in (club.ben, club.cleo):
        await club.click(member, club.table, "Decline")
    assert "playing together is off" in club.table.text and "Agree" not in club.table.labels


async def test_a_time_that_has_passed_is_refused(club):
    await three_away(club)
    panel = await club.more(club.ana, "Play together")
    (menu,) = [each for each in panel.controls("together:") if "options" in each]
    await club.wait(HOUR)
    answer = await club.choose(club.ana, panel, menu["custom_id"], menu["options"][0]["value"])
    assert "That time has passed" in answer.text


async def test_it_is_offered_neither_at_a_live_table_nor_against_computers_alone(club):
    await club.start("eights", club.ana, club.ben, pace="live")
    assert "Play together" not in (await club.click(club.ana, club.table, "More")).labels
    await club.start("eights", club.ana, computers=1)
    assert "Play together" not in (await club.click(club.ana, club.table, "More")).labels
