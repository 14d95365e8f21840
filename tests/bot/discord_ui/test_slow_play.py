"""What spares people who look in three times a day: chores, /next, one ring, holidays and plans."""

import re

import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.playing import duel, set_up


async def log(club):
    return [entry.action for entry in await club.services.store.log(club.match_id)]


async def test_whoever_is_away_is_thrown_for_and_called_to_decide(club):
    first, second = await duel(club, "yams")
    assert await log(club) == []
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    while await club.awaited() == [first]:
        await club.move(first)
    assert (await log(club))[-1] == "roll"
    assert re.search(rf"🤖 . \*\*{second.name}\*\* throws", club.table.text)
    assert len(club.notifications(second, since)) == 1


@pytest.mark.parametrize("how", ["live", "off"])
async def test_a_live_table_or_one_that_says_so_throws_its_own_dice(club, how):
    await duel(club, "yams", **({"pace": "live"} if how == "live" else {}))
    if how == "off":
        assert "Everyone throws their own" not in (await club.click(club.ben, club.table, "More")).labels
        await club.more(club.ana, "Everyone throws their own")
    await club.wait(HOUR if how == "off" else 100)
    assert await log(club) == []


async def test_one_press_stands_for_five_rounds_while_the_others_are_away(club):
    await club.start("nofive", club.ana, club.ben, club.cleo, quick=False)
    since = len(club.env.http_requests)
    await club.wait(HOUR)
    assert await log(club) == []
    await club.move(club.ana)
    seat = (await club.match()).seat_of(club.ana.id)
    assert [entry.seat for entry in await club.services.store.log(1)].count(seat) == 5
    assert await club.awaited() == [club.ana]
    assert [club.notifications(each, since) for each in (club.ben, club.cleo)] == [[], []]


async def test_a_race_that_nobody_looks_at_still_ends(club):
    await club.start("nofive", club.ana, club.ben, quick=False)
    await club.wait(2 * DAY + 1)
    assert (await club.match()).result


async def test_forced_cards_are_offered_once_and_remembered(club):
    # At a slow table, orders take the offer's place.
    await club.start("ohhell", club.ana, club.ben, club.cleo, pace="live")
    for _ in range(60):
        (mover,) = await club.awaited()
        if "Play my forced cards" in (hand := club.dms(mover)[-1]).labels:
            break
        await club.move()
    assert "others may guess" in hand.text
    played = len(await log(club))
    await club.click(mover, hand, "Play my forced cards")
    assert len(await log(club)) > played
    assert (await club.services.settings.preferences(mover.id)).forced_cards


async def two_matches_for(club, waiter, other):
    """Two of Morris, in both of which `waiter` is to move, the first for longer."""
    for _ in range(2):
        await club.start("morris", other, waiter)
        if await club.awaited() != [waiter]:
            await club.move(other)
        await club.wait(10)


async def test_a_move_under_next_shows_the_next_match_in_the_same_message(club):
    assert "Nothing is waiting" in (await club.slash(club.ana, "next")).text
    await two_matches_for(club, club.ana, club.ben)
    first = await club.slash(club.ana, "next")
    assert first.moves[0]["custom_id"].startswith("m:1:")
    second = await club.press_any(club.ana, first)
    assert (second.id, second.moves[0]["custom_id"][:4]) == (first.id, "m:2:")
    assert "Played in **Nine Men" in second.text
    last = await club.press_any(club.ana, second)
    assert (last.id, last.moves) == (first.id, [])
    assert "Nothing else is waiting" in last.text


async def test_a_move_on_a_table_tells_of_the_match_that_waits(club):
    await two_matches_for(club, club.ana, club.ben)
    await club.move(club.ana)
    (aside,) = club.asides
    assert (await club.click(club.ana, aside, "Next match")).moves[0]["custom_id"].startswith("m:1:")


async def test_one_call_rings_until_the_person_is_back(club):
    await two_matches_for(club, club.ana, club.ben)
    await two_matches_for(club, club.ana, club.ben)
    since = len(club.env.http_requests)
    await club.wait(HOUR)
    assert len(club.notifications(club.ana, since)) == 1
    assert sum(each.text.startswith(f"<@{club.ana.id}>") for each in club.public()) == 4

    await club.press_any(club.ana, await club.slash(club.ana, "next"))
    await club.wait(HOUR)
    await club.press_any(club.ben, await club.slash(club.ben, "next"))
    assert len(club.notifications(club.ana, since)) == 2
    await club.wait(16.5 * HOUR)
    assert len(club.notifications(club.ana, since)) == 2 + 3


async def test_the_time_zone_is_asked_once_and_quiet_hours_take_one_tap(club):
    await club.lobby("chess", club.ana, club.ben)
    (question,) = club.asides
    two_am = next(
        each["value"] for each in question.controls("zone")[0]["options"] if each["label"] == "02:00"
    )
    offer = await club.choose(club.ben, question, "zone", two_am)
    await club.click(club.ben, offer, offer.labels[0])
    shown = (await club.slash(club.ben, "settings")).text
    assert "UTC+2 (02:00)" in shown
    assert (await club.services.settings.preferences(club.ben.id)).quiet_hours == (22, 8)

    await club.lobby("chess", club.ana, club.cleo)
    assert club.asides
    await club.lobby("chess", club.ana, club.cleo)
    assert not club.asides


async def test_my_board_is_in_ones_own_language_and_from_ones_own_side(club):
    white, black = await duel(club)
    await set_up(club, white, "language", "ro")
    await club.slash(white, "move", move="e4")
    own, other = [await club.click(each, club.table, "My board") for each in (white, black)]
    assert ("Șah" in own.text, own.moves) == (True, [])
    assert other.moves
    pictures = [await each.message.attachments[0].read() for each in (own, other, club.table)]
    assert pictures[0] != pictures[1] == pictures[2]
    assert "Chess" in (await club.click(club.cleo, club.table, "My board")).text


async def test_moves_lists_a_duel_with_numbers_fen_and_pgn(club):
    white, black = await duel(club)
    for mover, move in [(white, "e4"), (black, "e5"), (white, "Nf3")]:
        await club.slash(mover, "move", move=move)
    moves = await club.more(club.cleo, "Moves")
    assert "1\\. e4  e5\n2\\. Nf3" in moves.text
    assert "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b" in moves.text
    assert b"1. e4 e5 2. Nf3 *" in await moves.message.attachments[0].read()


async def test_a_holiday_stops_the_clock_within_its_allowance(club):
    white, _ = await duel(club, "yams")
    assert "30 days" in (await club.slash(white, "away", days=31)).text
    assert "this year's 30: 20" in (await club.slash(white, "away", days=10)).text
    assert "🌴 away until" in club.table.text
    since = len(club.env.http_requests)
    await club.wait(3.5 * DAY)
    assert (await club.awaited(), club.notifications(white, since)) == ([white], [])
    assert "this year's 30: 26" in (await club.slash(white, "away", days=0)).text
    await club.wait(DAY - 1)
    assert await club.awaited() == [white]
    await club.wait(2)
    assert "ran out of time" in club.table.text


async def test_in_a_rated_duel_the_other_side_decides_what_a_timeout_means(club):
    white, black = await duel(club)
    assert not (await club.click(white, club.table, "More")).controls("autopilot")
    since = len(club.env.http_requests)
    await club.wait(DAY + 1)
    assert await log(club) == []
    (call,) = club.notifications(black, since)
    assert "claim the win in Chess" in call.json["content"]

    await club.click(black, club.table, "Give more time")
    assert "Claim the win" not in club.table.labels
    await club.wait(2 * DAY + 1)
    assert (await log(club), (await club.match()).phase) == ([], "paused")
    await club.click(black, club.table, "Resume")
    await club.wait(DAY + 1)
    await club.click(black, club.table, "Claim the win")
    assert (await club.match()).result.places == (2, 1)


async def test_typed_conditional_moves_follow_their_line_and_no_other(club):
    white, black = await duel(club)
    await club.slash(white, "move", move="e4")
    before = club.table.parts
    panel = await club.slash(white, "move", move="if e5 then Nf3, if Nc6 then Bb5; if c5 then c3")
    assert "if **e5** then **Nf3**, if **Nc6** then **Bb5**" in panel.text
    assert club.table.parts == before
    assert "at “Ke3”" in (await club.slash(white, "move", move="if d5 then Ke3")).text
    await club.slash(black, "move", move="e5")
    assert "🤖" not in club.table.text
    await club.slash(black, "move", move="d6")
    assert await log(club) == ["e2e4", "e7e5", "g1f3", "d7d6"]


async def test_conditional_moves_are_built_from_menus(club):
    white, black = await duel(club)
    await club.slash(white, "move", move="e4")
    panel = await club.more(white, "If… then…")
    for first, second in [("~e7", "e7e5"), ("~g1", "g1f3")]:
        for pick in (first, second):
            (control,) = [each for each in panel.controls("if:") if each["custom_id"].endswith(f":{pick}")]
            panel = await club.click(white, panel, custom_id=control["custom_id"])
    assert "Saved" in panel.text
    await club.slash(black, "move", move="e5")
    assert await log(club) == ["e2e4", "e7e5", "g1f3"]
