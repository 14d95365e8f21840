"""Features that a family uses at the same time."""

import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui import phones

pytestmark = pytest.mark.usefixtures("blank_pictures")
AWAY = 181


async def test_a_companions_order_plays_for_her_alone_and_the_uncle_reads_it_in_romanian(club):
    await club.choose(club.ben, await club.slash(club.ben, "settings"), "set:language", "ro")
    await phones.family(club, "barbu", "Mia", "Tom", others=[club.ben], form="one-deal")
    seats = phones.names_in(await club.match())
    while not (await club.match()).log_length > 4 or await phones.to_move(club) != "Ben":
        await phones.move(club)
    await club.click(club.ana, await phones.take_phone(club, club.ana, "Mia"), "Duck")
    while not (await club.match()).players[seats.index("Mia")].ordered:
        await phones.move(club)
        await club.wait(AWAY)
    ordered = {name for name, each in zip(seats, (await club.match()).players, strict=True) if each.ordered}
    assert ordered == {"Mia"}
    assert not club.dms(club.ana)[-1].moves
    while await phones.to_move(club) != "Ben":
        await phones.move(club)
    assert "după instrucțiune" in club.dms(club.ben)[-1].text


async def test_a_holiday_that_is_cut_short_gives_a_clock_just_the_days_away(club):
    await club.start("chess", club.ana, club.ben, clock="3d+12h")
    (white,) = await club.awaited()
    await club.wait(DAY)
    await club.slash(white, "away", days=5)
    await club.wait(4 * DAY)
    await club.slash(white, "away", days=0)
    await club.slash(white, "move", move="e4")
    assert "⏱️ 2 d 12 h" in club.table.text


async def test_a_ladder_match_is_played_together_and_then_finished_slowly(club):
    async def play(*moves):
        for move in moves:
            await club.slash((await club.awaited())[0], "move", move=move)

    board = await club.slash(club.ana, "ladder", game="chess")
    for member in (club.ana, club.ben):
        await club.click(member, board, "Join")
    await club.click(club.ben, await club.click(club.ben, board, "Challenge"), "1. Ana")
    club.match_id = 1
    await club.wait(HOUR)
    await club.click(club.ben, await club.more(club.ben, "Play together"), "Now")
    await club.click(club.ana, club.table, "Agree")
    since = len(club.env.http_requests)
    await play("f3", "e5")
    assert not club.notifications(club.ana, since) + club.notifications(club.ben, since)
    await club.wait(HOUR)
    assert len(club.notifications(club.ana, since)) == 1
    await play("g4", "Qh4")
    assert "`1.` **Ben**" in club.as_it_stands(board).text
