"""A live table that nobody holds up, and where a move is one tap."""

import pytest

from bot.matches.model import Attendance
from tests.bot.club import HOUR, Seen

pytestmark = pytest.mark.usefixtures("blank_pictures")


def as_it_is(club, member, seen):
    """A private message, as its reader sees it now."""
    (message,) = [each for each in club.channel.history(viewer=member) if each.id == seen.id]
    return Seen.of(message)


async def open_hands(club, *members):
    return {member: await club.click(member, club.table, "My hand") for member in members}


async def play_from(club, hands):
    """One press by whoever is awaited, in the hand that they have open."""
    (member, *_) = await club.awaited()
    await club.press_any(member, as_it_is(club, member, hands[member]))


async def test_with_one_of_four_gone_the_others_wait_for_one_turn_in_all(club):
    await club.start("ohhell", *club.members, pace="fast")
    hands, waited, since = await open_hands(club, *club.members[:3]), 0, len(club.env.http_requests)
    while (await club.match()).is_open:
        if await club.awaited() == [club.dan]:
            await club.wait(5)
            waited += 5
        else:
            await play_from(club, hands)
    assert waited == 30
    (ring, *_) = club.notifications(club.dan, since)
    assert "A computer is playing for you" in ring.json["content"]
    assert "I'm back" in ring.json["content"]


@pytest.mark.parametrize(
    ("game_id", "way"),
    [("ohhell", "My hand"), ("ohhell", "I'm back"), ("yams", "I'm back"), ("yams", "move")],
)
async def test_a_press_ends_the_computers_cover(club, game_id, way):
    await club.start(game_id, club.ana, club.ben, club.cleo, pace="live")
    gone = (await club.awaited())[0]
    await club.wait(121)
    seat = (await club.match()).seat_of(gone.id)
    assert (await club.match()).players[seat].attendance is Attendance.AWAY
    assert "I'm back" in club.table.text
    await (club.press_any(gone, club.table) if way == "move" else club.click(gone, club.table, way))
    assert (await club.match()).players[seat].attendance is Attendance.HERE


async def test_a_card_costs_one_press_in_an_open_hand_and_no_dm_is_touched(club):
    await club.start("whistiti", *club.members, pace="live")
    hands, since = await open_hands(club, *club.members), len(club.env.http_requests)
    for played in range(1, 10):
        await play_from(club, hands)
        assert (await club.match()).log_length == played
    assert {call.path.split("/")[2] for call in club.calls(since)} == {str(club.channel.id)}


async def test_the_dm_takes_over_when_the_token_has_run_out(club):
    await club.start("whistiti", *club.members)
    (first,) = await club.awaited()
    hands, before = await open_hands(club, first), club.dms(first)[-1].alt
    await play_from(club, hands)
    assert club.dms(first)[-1].alt == before
    await club.wait(15 * 60)
    assert club.dms(first)[-1].alt == as_it_is(club, first, hands[first]).alt != before


async def test_the_dm_takes_over_after_a_restart(club):
    await club.start("whistiti", *club.members, pace="live")
    second = (await club.seated())[((await club.match()).awaited[0] + 1) % 4]
    await open_hands(club, second)
    await club.restart()
    await club.move()
    assert club.dms(second)[-1].moves


async def test_a_hand_that_has_become_another_panel_is_not_drawn_over(club):
    await club.start("whistiti", *club.members, pace="live")
    second = (await club.seated())[((await club.match()).awaited[0] + 1) % 4]
    more = await club.click(second, club.table, "More")
    panel = await club.click(second, await club.click(second, more, "My board"), "Rules")
    await club.move()
    assert not as_it_is(club, second, panel).moves
    assert club.dms(second)[-1].moves or as_it_is(club, second, more).moves


async def test_a_nudge_rings_once_a_turn(club):
    await club.start("chess", club.ana, club.ben, pace="live")
    for _ in range(2):
        (mover,) = await club.awaited()
        other, since = club.ana if mover is club.ben else club.ben, len(club.env.http_requests)
        assert "Nudge" not in (await club.click(mover, club.table, "More")).labels
        one, two = [await club.click(other, club.table, "More") for _ in range(2)]
        await club.click(other, one, "Nudge")
        assert "once a turn" in (await club.click(other, two, "Nudge")).text
        (ring,) = club.notifications(mover, since)
        assert "waiting for you" in ring.json["content"]
        while await club.awaited() == [mover]:
            await club.move()


@pytest.mark.parametrize(("settings", "rings"), [({"quiet_hours": (23, 7)}, 1), ({"notify": "silent"}, 0)])
async def test_a_nudge_keeps_to_quiet_hours_and_settings(club, settings, rings):
    """The simulated clock starts at midnight."""
    await club.start("chess", club.ana, club.ben)
    (mover,) = await club.awaited()
    await club.wait(300)
    await club.services.people.change_preferences(mover.id, **settings)
    since = len(club.env.http_requests)
    await club.more(club.ana if mover is club.ben else club.ben, "Nudge")
    await club.wait(6 * HOUR)
    assert not club.notifications(mover, since)
    await club.wait(HOUR)
    assert len(club.notifications(mover, since)) == rings


async def test_live_ludo_offers_to_roll_and_then_asks_only_for_choices(club):
    await club.start("ludo", club.ana, club.ben, pace="live")
    for _ in range(2):
        (member,) = await club.awaited()
        assert "More" in (await club.click(member, club.table, "Auto-roll")).text
    for _ in range(8):
        match = await club.match()
        assert len(match.game.legal(match.state, match.awaited[0])) > 1
        assert "Auto-roll" not in club.table.labels
        await club.move()


async def test_a_slow_table_and_the_last_roller_of_a_game_of_luck_get_no_offer(club):
    await club.start("ludo", club.ana, club.ben)
    assert "Auto-roll" not in club.table.labels
    await club.start("goose", club.ana, club.ben, pace="live")
    await club.click((await club.awaited())[0], club.table, "Auto-roll")
    assert "Auto-roll" not in club.table.labels


async def test_one_press_invites_everyone_in_the_call(club):
    await club.lobby("ohhell", club.ana)
    assert "Invite the call" not in club.table.labels
    club.channel = club.guild.create_voice_channel("call")
    await club.lobby("ohhell", club.ana)
    assert "nobody else" in (await club.click(club.ana, club.table, "Invite the call")).text
    for member in club.members[:3]:
        await member.join_voice(club.channel)
    assert len(club.table.controls("")) <= 8
    await club.click(club.ana, club.table, "Invite the call")
    assert {each.id for each in (await club.match()).lobby.guests} == {club.ben.id, club.cleo.id}
    await club.lobby("chess", club.ana)
    assert "more people than" in (await club.click(club.ana, club.table, "Invite the call")).text
