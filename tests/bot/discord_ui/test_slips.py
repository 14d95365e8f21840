"""No slip is final, nothing is played on a guess, and what happened is told."""

import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.playing import duel

pytestmark = pytest.mark.usefixtures("blank_pictures")

ROW, BUTTON = 1, 2


def rows_of(seen):
    return [[each.get("label") for each in part["components"]] for part in seen.parts if part["type"] == ROW]


@pytest.mark.parametrize("label", ["Resign", "Leave my seat to a computer"])
async def test_giving_up_asks_first_and_a_double_tap_misses_the_answer(club, label):
    white, _ = await duel(club)
    panel = await club.click(white, club.table, "More")
    assert label in rows_of(panel)[-1]
    question = await club.click(white, panel, label)
    assert rows_of(question)[-1] == ["Cancel"]
    assert not {each["custom_id"] for each in panel.controls("")} & {
        each["custom_id"] for each in question.controls("")
    }
    await club.click(white, question, "Cancel")
    assert len((await club.match()).people) == 2


async def test_erasing_cannot_be_reached_by_a_double_tap(club):
    notice = await club.slash(club.ana, "privacy")
    assert rows_of(notice) == [["Export my data", "Erase my data"]]
    assert [len(row) for row in rows_of(await club.click(club.ana, notice, "Erase my data"))] == [1, 1]


async def test_whoever_left_takes_their_seat_back_without_a_vote(club):
    await club.start("yams", club.ana, club.ben, club.cleo)
    told = await club.more(club.ben, "Leave my seat to a computer")
    assert told.labels == ["Take my seat back"]
    assert "Unrated: somebody has left" in club.table.text
    await club.more(club.ben, "Take my seat back")
    assert club.ben in (await club.seated()).values()


async def test_erasing_oneself_opens_no_second_hand(club):
    await club.start("ohhell", club.ana, club.ben, computers=1)
    asked = await club.click(club.ben, await club.slash(club.ben, "privacy"), custom_id="privacy-ask")
    await club.confirm(club.ben, asked)
    assert not (await club.click(club.ben, club.table, "More")).controls("propose")


async def test_a_typed_move_is_never_played_in_an_older_match_on_a_guess(club):
    await club.start("morris", club.ana, club.ben)
    (mover,), morris = await club.awaited(), club.match_id
    other = club.ben if mover is club.ana else club.ana
    await club.start("chess", mover, other)
    if await club.awaited() == [mover]:
        await club.slash(mover, "move", move="Nf3", match=str(club.match_id))
    question = await club.slash(mover, "move", move="d5")
    assert await club.services.store.log(morris) == []
    suggested = await mover.autocomplete(club.channel, "move", "move", "d5")
    assert suggested[0]["name"].startswith("Nine Men’s Morris #1")
    await club.click(mover, question, "Nine Men’s Morris #1: d5")
    assert await club.services.store.log(morris) == [(0, "d5")]


async def test_a_promotion_without_its_piece_offers_the_four(club):
    white, _ = await duel(club, position="8/4P3/8/8/8/k7/8/K6R w - - 0 1")
    question = await club.slash(white, "move", move="e7e8")
    assert sorted(each["custom_id"][-5:] for each in question.moves) == ["e7e8b", "e7e8n", "e7e8q", "e7e8r"]
    await club.press_any(white, question)
    assert (await club.match()).log_length == 1


async def test_a_hint_warns_first_and_voids_no_loss(club):
    white, black = await duel(club, "morris")
    assert "-# Rated" in club.table.text
    warning = await club.click(white, await club.click(white, club.table, "More"), "Hint")
    assert "lose rating" in warning.text
    assert "hint" not in club.table.text
    assert (await club.confirm(white, warning)).moves
    assert "cannot gain rating" in club.table.text
    await club.more(white, "Resign")
    assert "**927**" in (await club.slash(black, "leaderboard")).text


async def test_a_proposal_calls_says_what_it_does_and_is_named_when_it_ends(club):
    white, black = await duel(club)
    for mover, move in [(white, "e4"), (black, "e5")]:
        await club.slash(mover, "move", move=move)
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await club.more(white, "Take back")
    (call,) = club.notifications(black, since)
    assert "take back the last 2 moves" in call.json["content"]
    assert "no longer be rated" in club.table.text
    await club.click(black, club.table, "Decline")
    assert "declines the take-back" in club.table.text

    await club.more(black, "Offer a draw")
    await club.slash(white, "move", move="d4")
    assert "No longer open: the draw offer" in club.table.text


async def test_a_proposal_can_be_answered_from_a_hand(club):
    await club.start("eights", club.ana, club.ben)
    await club.more(club.ana, "Pause")
    await club.click(club.ben, club.dms(club.ben)[-1], "Agree")
    assert (await club.match()).phase == "paused"


async def test_a_timeout_against_a_computer_is_still_told(club):
    await club.start("morris", club.ana, computers=1)
    await club.wait(DAY + 1)
    assert "ran out of time" in club.table.text
    assert "🤖" in club.table.text


async def test_the_partner_of_somebody_who_resigns_loses_everywhere(club):
    await club.start("kems", club.ana, computers=3)
    seat = next(iter(await club.seated()))
    await club.more(club.ana, "Resign")
    places = (await club.match()).result.places
    assert places == ((2, 1, 2, 1), (1, 2, 1, 2))[seat % 2]
    history = (await club.slash(club.ana, "history")).text
    assert [text.count(medal) for text in (club.table.text, history) for medal in "🥇🥈🥉"] == [2, 2, 0] * 2
