"""Matches that take days: calls, clocks, absences and coming back."""

import re

import discord
import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.playing import duel, set_up

pytestmark = pytest.mark.usefixtures("blank_pictures")

UNRATED = {"position": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}
THROWN_FOR = 180
"""A turn's clock starts again once the bot has thrown for somebody who has looked away."""


async def test_while_everyone_is_present_a_move_costs_no_rationed_call(club):
    await duel(club, "yams", pace="live")
    while await club.awaited() != [club.ben]:
        await club.move()
    table, since = club.table.id, len(club.env.http_requests)
    for _ in range(20):
        await club.wait(20)
        await club.move()
    assert club.calls(since) == []
    assert club.table.id == table


async def test_someone_who_is_away_is_called_once_and_reminded_once(club):
    white, black = await duel(club)
    await club.wait(HOUR)
    old, since = club.table.id, len(club.env.http_requests)
    await club.slash(white, "move", move="e4")
    assert club.table.text.startswith(f"<@{black.id}>")
    assert [each.id > old for each in club.public()] == [True]
    deadline = int(re.search(r"<t:(\d+):R>", club.table.text)[1])
    assert deadline == int(club.env.now().timestamp()) + DAY

    await club.wait(17 * HOUR)
    assert len(club.notifications(black, since)) == 1
    await club.wait(6 * HOUR)
    assert len(club.notifications(black, since)) == 2
    assert "running out" in club.table.text
    assert club.notifications(white, since) == []


async def test_someone_who_was_just_here_is_called_only_if_they_stay_away(club):
    white, black = await duel(club)
    await club.slash(white, "move", move="e4")
    since = len(club.env.http_requests)
    await club.slash(black, "move", move="e5")
    assert club.notifications(white, since) == []
    await club.wait(200)
    assert len(club.notifications(white, since)) == 1


async def test_a_dm_calls_a_card_player_back_and_the_table_is_only_edited(club):
    first, second = await duel(club, "eights")
    await club.wait(HOUR)
    table, since = club.table.id, len(club.env.http_requests)
    while await club.awaited() == [first]:
        await club.move(first)
    assert len(club.notifications(second, since)) == 1
    assert [bool(hand.moves) for hand in club.dms(second)] == [True]
    assert club.table.id == table


async def test_a_computer_makes_the_move_when_time_runs_out_and_keeps_the_seat_after_three(club):
    white, black = await duel(club, **UNRATED)
    for _ in range(3):
        assert "Claim the win" not in club.table.labels
        await club.wait(DAY + 1)
        assert "ran out of time" in club.table.text
        assert await club.awaited() == [black]
        if "Claim the win" not in club.table.labels:
            choices = await black.autocomplete(club.channel, "move", "move", "")
            await club.slash(black, "move", move=choices[0]["value"])
    assert "🤖 away" in club.table.text
    assert "only while the other" in (await club.click(white, club.table, "Claim the win")).text

    await club.click(white, club.table, "I'm back")
    assert "Claim the win" not in club.table.labels


async def test_the_win_can_be_claimed_from_someone_who_has_left(club):
    white, black = await duel(club)
    await club.more(white, "Leave my seat to a computer")
    await club.click(black, club.table, "Claim the win")
    assert (await club.match()).result.places == (2, 1)


async def test_a_computer_finishes_the_whole_turn_that_ran_out(club):
    _, second = await duel(club, "yams")
    await club.wait(THROWN_FOR + DAY + 1)
    assert await club.awaited() == [second]


async def test_a_match_that_everyone_has_left_is_paused_and_can_be_resumed(club):
    await duel(club, "yams")
    await club.wait(8 * DAY)
    paused = await club.match()
    assert "Paused" in club.table.text
    since = len(club.env.http_requests)
    await club.wait(30 * DAY)
    assert (await club.match()).log_length == paused.log_length
    assert club.calls(since) == []

    await club.click(club.ana, club.table, "Resume")
    assert await club.awaited() == [club.ana]


async def test_a_lobby_that_nobody_starts_expires(club):
    await club.lobby("ludo", club.ana)
    await club.wait(2 * DAY + 1)
    assert "expired" in club.table.text
    assert "no open matches" in (await club.slash(club.ana, "matches")).text


async def test_downtime_counts_against_nobody_and_brings_no_flood(club):
    white, _ = await duel(club, **UNRATED)
    await club.wait(10 * HOUR)
    await club.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await club.wait(5 * DAY)
    since = len(club.env.http_requests)
    await club.restart()
    await club.wait(7 * HOUR)
    assert [call for call in club.calls(since) if "/channels/" in call.path] == []
    await club.wait(6.9 * HOUR)
    assert await club.awaited() == [white]
    await club.wait(0.2 * HOUR)
    assert (await club.match()).log_length == 1


async def test_a_table_without_a_clock_waits_until_somebody_starts_one(club):
    _, black = await duel(club, pace="none", **UNRATED)
    await club.wait(60 * DAY)
    assert (await club.match()).log_length == 0
    await club.more(black, "Start the clock")
    await club.wait(7 * DAY + 1)
    assert (await club.match()).log_length == 1


async def test_a_newcomer_takes_over_a_left_seat_with_the_tables_consent(club):
    await club.start("eights", club.ana, club.ben, club.cleo)
    await club.more(club.ana, "Leave my seat to a computer")
    assert (await club.match()).host_id in (club.ben.id, club.cleo.id)
    assert "no seat" in (await club.click(club.ana, club.table, "My hand")).text

    panel = await club.click(club.dan, club.table, "More")
    await club.click(club.dan, panel, panel.labels[0])
    await club.click(club.ben, club.table, "Agree")
    assert club.dms(club.dan) == []
    await club.click(club.cleo, club.table, "Agree")
    assert len(club.dms(club.dan)) == 1
    assert (await club.click(club.ana, club.table, "More")).labels == ["My board", "Moves", "Rules"]


async def test_whoever_has_left_the_server_is_replaced_before_their_time_runs_out(club):
    await club.start("yams", club.cleo, club.ben)
    (gone,) = await club.awaited()
    club.guild.remove_member(gone)
    await club.wait(19 * HOUR)
    assert "🤖 left" in club.table.text
    assert len(await club.awaited()) == 1


async def test_pausing_and_abandoning_need_everyone(club):
    await duel(club, "ludo")
    await club.more(club.ana, "Pause")
    assert "agreed already" in (await club.click(club.ana, club.table, "Agree")).text
    assert "no seat" in (await club.click(club.cleo, club.table, "Agree")).text
    await club.click(club.ben, club.table, "Agree")
    await club.wait(3 * DAY)
    assert (await club.match()).log_length == 0

    await club.more(club.ben, "Abandon")
    await club.click(club.ana, club.table, "Decline")
    assert (await club.match()).is_open
    await club.more(club.ben, "Abandon")
    await club.click(club.ana, club.table, "Agree")
    assert "abandoned" in club.table.text


async def test_a_draw_offer_lapses_when_the_other_moves_on(club):
    white, black = await duel(club)
    await club.more(black, "Offer a draw")
    await club.slash(white, "move", move="e4")
    assert "Agree" not in club.table.labels
    await club.more(white, "Offer a draw")
    await club.click(black, club.table, "Agree")
    assert (await club.match()).result.places == (1, 1)


async def test_a_computer_lets_a_move_be_taken_back(club):
    await club.start("morris", club.ana, computers=1)
    before = (await club.match()).state
    await club.move()
    await club.more(club.ana, "Take back")
    assert (await club.match()).state == before


async def test_a_hint_is_private_playable_and_can_be_turned_off(club):
    white, _ = await duel(club, position="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    hint = await club.more(white, "Hint")
    assert hint.message.ephemeral
    await club.press_any(white, hint)
    assert (await club.match()).result.places == (1, 2)

    await club.lobby("yams", club.ana, computers=1)
    await club.choose(club.ana, await club.click(club.ana, club.table, "Options"), "option:2:hints", "off")
    await club.click(club.ana, club.table, "Start")
    assert "Hint" not in (await club.click(club.ana, club.table, "More")).labels


async def test_roll_for_me_rolls_and_decides_nothing(club):
    first, _ = await duel(club, "yams")
    await club.choose(first, await club.click(first, club.table, "More"), "autopilot", "roll")
    assert await club.services.store.log(1) == [(0, "roll")]


async def test_autopilot_plays_the_whole_seat_for_a_while(club):
    white, black = await duel(club, **UNRATED)
    await club.choose(white, await club.click(white, club.table, "More"), "autopilot", "hour")
    assert await club.awaited() == [black]
    await club.wait(HOUR + 1)
    await club.slash(black, "move", move="Nf6")
    assert await club.awaited() == [white]


async def test_a_queued_move_is_secret_and_played_only_while_legal(club):
    white, black = await duel(club)
    before = club.table.parts
    await club.click(black, await club.slash(black, "move", move="e5"), "Queue this move")
    assert club.table.parts == before
    await club.slash(white, "move", move="e4")
    assert await club.awaited() == [white]

    await club.slash(white, "move", move="Nf3")
    await club.click(white, await club.slash(white, "move", move="Nxe5"), "Queue this move")
    await club.slash(black, "move", move="Bb4")
    assert (await club.services.store.log(1))[-1].action == "f3e5"

    await club.click(white, await club.slash(white, "move", move="d4"), "Queue this move")
    await club.slash(black, "move", move="a6")
    assert await club.awaited() == [white]


async def test_a_card_can_be_queued_from_more(club):
    await club.start("whistiti", club.ana, club.ben, club.cleo, club.dan)
    second = (await club.seated())[((await club.match()).awaited[0] + 1) % 4]
    panel = await club.more(second, "Queue a move")
    assert "Queued" in (await club.click(second, panel, panel.labels[0])).text


async def test_people_choose_how_they_are_called(club):
    white, black = await duel(club)
    await set_up(club, white, "notify", "silent")
    await set_up(club, black, "notify", "dm")
    since = len(club.env.http_requests)
    for mover, move in [(white, "e4"), (black, "e5")]:
        await club.wait(HOUR)
        await club.slash(mover, "move", move=move)
    await club.wait(23 * HOUR)
    assert club.notifications(white, since) == []
    assert len(club.notifications(black, since)) == len(club.dms(black)) == 1


async def test_quiet_hours_put_a_call_off_until_morning(club):
    white, black = await duel(club)
    await club.slash(black, "settings", timezone="bucharest", quiet_hours="22-8")
    assert "do not know" in (await club.slash(black, "settings", timezone="Atlantis")).text
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await club.slash(white, "move", move="e4")
    await club.wait(4.9 * HOUR)
    assert club.notifications(black, since) == []
    await club.wait(0.2 * HOUR)
    assert len(club.notifications(black, since)) == 1


async def test_private_words_follow_the_person_and_public_ones_the_server(club):
    await set_up(club, club.ben, "language", "ro")
    await duel(club, "eights")
    assert "Optari" in club.dms(club.ben)[0].text
    assert "Crazy Eights" in club.dms(club.ana)[0].text
    assert "Crazy Eights" in club.table.text
    await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:language", "ro")
    await club.move()
    assert "Optari" in club.table.text


async def test_text_takes_the_place_of_pictures(club):
    first, second = await duel(club, "eights")
    described = club.dms(first)[0].alt
    await set_up(club, first, "display", "text")
    hand = club.dms(first)[0]
    assert hand.alt is None
    assert all(card in hand.text for card in re.findall(r"\w+[♣♦♥♠]", described))
    assert hand.text.count("is on top") == 1
    assert club.table.alt
    await set_up(club, second, "display", "text")
    assert club.table.alt is None


async def test_a_live_table_pauses_when_nobody_is_there_and_runs_on_after_a_restart(club):
    await club.start("ratscrew", club.ana, club.ben, pace="live", quick=False)
    await club.move()
    await club.move()
    since = len(club.env.http_requests)
    await club.wait(10)
    assert 3 <= len(club.calls(since)) <= 6
    await club.restart()
    ticks = (await club.match()).log_length
    await club.wait(10)
    assert (await club.match()).log_length > ticks
    for _ in range(6):
        await club.wait(30)
    assert "Paused" in club.table.text
    await club.click(club.ben, club.table, "Resume")
    assert club.table.moves


async def test_whoever_is_away_at_the_end_is_told_once(club):
    white, black = await duel(club, position="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await club.slash(white, "move", move="Ra8")
    assert club.table.text.startswith(f"<@{black.id}>, the match is over")
    await club.click(white, club.table, "Rules")
    await club.wait(DAY)
    assert [len(club.notifications(member, since)) for member in (white, black)] == [0, 1]


async def test_starting_calls_nobody_who_has_just_joined(club):
    await club.lobby("snakes", club.ana, club.ben, club.cleo)
    lobby, since = club.table.id, len(club.env.http_requests)
    await club.click(club.ana, club.table, "Start")
    assert (club.table.id, club.calls(since)) == (lobby, [])


async def test_a_reminder_that_quiet_hours_would_swallow_comes_before_them(club):
    white, black = await duel(club)
    await club.slash(black, "settings", quiet_hours="22-8")
    await club.wait(7 * HOUR)
    since = len(club.env.http_requests)
    await club.slash(white, "move", move="e4")
    await club.wait(14.5 * HOUR)
    assert len(club.notifications(black, since)) == 1
    await club.wait(0.49 * HOUR)
    assert "running out" in club.table.text
    await club.wait(8 * HOUR)
    assert len(club.notifications(black, since)) == 2


async def test_a_match_that_waited_for_an_autopilot_goes_on_when_that_ends(club):
    await club.start("yams", club.ana, computers=1)
    await club.choose(club.ana, await club.click(club.ana, club.table, "More"), "autopilot", "hour")
    assert "Paused" in club.table.text
    await club.wait(HOUR + 1)
    assert club.table.text.startswith(f"<@{club.ana.id}>")


async def test_a_proposal_lapses_when_the_last_voter_goes_away(club):
    white, black = await duel(club, "yams")
    await club.more(black, "Abandon")
    for _ in range(3):
        await club.wait(THROWN_FOR + DAY + 1)
        while await club.awaited() == [black] and (await club.match()).proposal:
            await club.move(black)
    assert "Agree" not in club.table.labels
    assert (await club.match()).players[0].person.id == white.id
    assert "Claim the win" in club.table.labels
