"""What a locked phone shows, and what happens to the clock of somebody whose phone shows nothing."""

import pytest

from games.registry import game_of
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.nights import gather, pick
from tests.bot.discord_ui.playing import WITH_HANDS, duel, set_up
from tests.conformance.shown import CARD

pytestmark = pytest.mark.usefixtures("blank_pictures")


def lines_for(club, member, since=0):
    return [call.json.get("content") for call in club.notifications(member, since)]


@pytest.mark.parametrize("notify", ["mention", "dm"])
async def test_a_turn_its_reminder_and_the_end_ring_in_the_receivers_language(club, notify):
    white, black = await duel(club)
    await set_up(club, black, "language", "ro")
    await set_up(club, black, "notify", notify)
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await club.slash(white, "move", move="Nf3")
    await club.wait(20 * HOUR)
    await club.more(white, "Resign")
    turn, reminder, end = lines_for(club, black, since)
    assert "E rândul tău la Șah: " in turn
    assert "f3" in turn
    assert "Îți expiră timpul la Șah" in reminder
    assert "Partida de Șah s-a încheiat" in end


async def test_a_lost_channel_rings_each_in_their_language(club):
    await duel(club)
    await set_up(club, club.ben, "language", "ro")
    club.env.inject_error("*", f"/channels/{club.channel.id}/messages*", status=404, code=10003, times=None)
    await club.wait(DAY - HOUR)
    assert lines_for(club, club.ana)[-1] == "Chess is paused, because its channel is gone."
    assert lines_for(club, club.ben)[-1] == "Partida de Șah e în pauză, fiindcă i-a dispărut canalul."


async def test_a_night_rings_in_the_choosers_language(club):
    await set_up(club, club.ben, "language", "ro")
    await gather(club, club.ana, club.ben, games=2)
    await pick(club, club.ana, "morris")
    menu = await club.click(club.ben, club.table, "More")
    await club.confirm(club.ben, await club.click(club.ben, menu, custom_id="resign:1"))
    assert "Seara de jocuri: următorul joc te așteaptă." in lines_for(club, club.ben)[-1]


async def move_into_an_outage(club, hours):
    """Returns who is to move, and cannot be told."""
    white, black = await duel(club)
    await club.wait(HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.slash(white, "move", move="e4")
    await club.wait(hours * HOUR)
    club.env.backend.faults.clear()
    return black


async def test_a_clock_does_not_run_out_for_somebody_who_could_not_be_told(club):
    black = await move_into_an_outage(club, 25)
    since = len(club.env.http_requests)
    await club.wait(2 * HOUR)
    assert "Your turn in Chess" in lines_for(club, black, since)[0]
    assert "ran out of time" not in club.table.text
    await club.wait(DAY)
    assert "ran out of time" in club.table.text


async def test_somebody_who_is_told_late_has_a_whole_turn_from_then(club):
    await move_into_an_outage(club, 10)
    await club.wait(DAY - HOUR)
    assert "ran out of time" not in club.table.text


@pytest.mark.parametrize("game_id", WITH_HANDS)
async def test_an_alert_names_no_card_that_the_table_has_not_shown(club, game_id):
    await club.start(game_id, *club.members[: max(2, game_of(game_id).players[0])], quick=False)
    shown = set()
    for _ in range(5):
        await club.move()
        shown |= set(CARD.findall(club.table.text))
        await club.wait(HOUR)
    await club.wait(DAY - 3 * HOUR)
    alerts = [line for member in club.members for line in lines_for(club, member)]
    assert alerts
    assert set(CARD.findall(" ".join(alerts))) <= shown | set(CARD.findall(club.table.text))
