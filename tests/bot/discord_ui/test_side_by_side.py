"""Side by side, as its entrants see it."""

import pytest

from bot.matches.people import Notify, Preferences
from bot.storage.results import ResultStore
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.side_by_side import board, match_of, play, press_start, spare_pictures, start


@pytest.fixture(autouse=True)
async def _without_pictures(club):
    await spare_pictures(club)


async def record(club, member):
    (standing,) = [
        each for each in (await club.services.privacy.export(member.id))["standings"] if each["game"] == "all"
    ]
    return standing["matches"], standing["wins"], standing["rating"]


async def test_the_lobby_becomes_the_scoreboard_and_the_higher_score_wins(club):
    await club.lobby("ship", club.ana, club.ben)
    lobby = club.table
    assert "Only the host" in (await press_start(club, club.ben)).text
    await press_start(club, club.ana)
    assert [seen.id for seen in club.public()] == [lobby.id]
    assert club.match_id not in await club.services.store.ids_naming(club.ana.id)
    own = await club.click(club.ana, board(club), "My game")
    end = await play(club, club.ana, own)
    assert "Your result: scored" in end.text
    assert "**Ana** has finished" in board(club).text
    await club.restart()
    await play(club, club.ben)
    ana, ben = [await match_of(club, member) for member in (club.ana, club.ben)]
    assert (ana.seed, ana.salt, ana.options) == (ben.seed, ben.salt, {"length": "quick", "luck": "equal"})
    (mine,), (theirs,) = ana.result.scores, ben.result.scores
    assert mine != theirs
    winner, loser = (club.ana, club.ben) if mine > theirs else (club.ben, club.ana)
    assert f"🥇 🔴 **{club.users[winner.id].name}** · scored {max(mine, theirs):g}" in board(club).text
    assert await record(club, winner) == (1, 1, None)
    assert await record(club, loser) == (1, 0, None)
    replay = await club.choose(club.cleo, board(club), "replay", str(ben.id))
    assert "Replay" in replay.text


async def test_whoever_is_away_is_rung_at_the_start_before_the_deadline_and_at_the_end(club):
    await club.services.people.change_preferences(club.cleo.id, notify=Notify.DM, text_only=True)
    await club.lobby("ship", club.ana, club.ben, club.cleo)
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await press_start(club, club.ana)

    def rings():
        return [len(club.notifications(member, since)) for member in (club.ana, club.ben, club.cleo)]

    assert rings() == [0, 1, 1]
    assert (await club.click(club.cleo, club.dms(club.cleo)[-1], "My game")).moves
    await play(club, club.cleo)
    await club.press_any(club.ben, await club.click(club.ben, board(club), "My game"))
    await club.wait(17 * HOUR)
    assert rings() == [0, 1, 1]
    await club.wait(2 * HOUR)
    assert rings() == [1, 2, 1]
    assert "running out" in club.notifications(club.ana)[-1].json["content"]
    await club.wait(6 * HOUR)
    await club.restart()
    await club.wait(DAY)
    assert rings() == [2, 3, 2]
    assert "🥇 🔴 **Cleo**" in board(club).text
    assert "\n**Ana** · did not finish\n**Ben** · did not finish" in board(club).text
    assert [await record(club, member) for member in (club.ben, club.cleo)] == [(1, 0, None), (1, 1, None)]


async def test_more_people_than_a_table_seats_can_play_and_next_finds_their_game(club):
    people = [*club.members, club.admit("Eva")]
    await start(club, "whistiti", *people)
    assert board(club).text.count("⏳") == 5
    assert (await club.slash(people[-1], "next")).moves


async def test_somebody_who_was_just_here_is_rung_only_if_they_do_not_open_their_game(club):
    await start(club, "ship", club.ana, club.ben, club.cleo, pace="live")
    await club.click(club.ben, board(club), "My game")
    assert not club.notifications(club.cleo)
    await club.wait(200)
    assert [len(club.notifications(member)) for member in (club.ana, club.ben, club.cleo)] == [0, 0, 1]
    await club.wait(26 * 60)
    assert "My game" in board(club).labels
    await club.wait(60)
    assert "Nobody finished" in board(club).text
    assert (await club.services.privacy.export(club.ana.id))["standings"] == []


async def test_a_latecomer_joins_and_a_rematch_seats_only_those_who_press(club):
    await start(club, "ship", club.ana, club.ben)
    assert "Press **Join**" in (await club.click(club.cleo, board(club), "My game")).text
    await play(club, club.cleo, await club.click(club.cleo, board(club), "Join"))
    for member in (club.ana, club.ben):
        await play(club, member)
    results, first = board(club), await match_of(club, club.ana)

    await play(club, club.ben, await club.click(club.ben, results, "Rematch"))
    assert (await match_of(club, club.ana)).id == first.id
    await play(club, club.ana, await club.click(club.ana, results, "Rematch"))
    assert len(club.public()) == 2
    assert "Waiting for one more person" in club.table.text
    assert (await match_of(club, club.ana)).seed == (await match_of(club, club.ben)).seed != first.seed
    await play(club, club.dan, await club.click(club.dan, club.table, "Join"))
    assert "Final places" in club.table.text and "Cleo" not in club.table.text


async def test_a_crash_after_the_outcome_was_entered_does_not_count_it_twice(club, errors, monkeypatch):
    enter, entered = ResultStore.enter_outcome, []

    async def enter_and_fail(self, guild_id, outcome):
        await enter(self, guild_id, outcome)
        entered.append(outcome)
        assert entered[1:], "the first time it fails"

    monkeypatch.setattr(ResultStore, "enter_outcome", enter_and_fail)
    await start(club, "ship", club.ana, club.ben)
    for member in (club.ana, club.ben):
        await play(club, member)
    errors.clear()
    await club.wait(60)
    assert len(entered) == 2 and "Final places" in board(club).text
    assert (await record(club, club.ana))[0] == 1


async def test_somebody_who_is_erased_holds_nobody_up_and_leaves_no_trace(club):
    await start(club, "ship", club.ana, club.ben, club.cleo)
    for member in (club.ben, club.cleo):
        await play(club, member)
    await erase(club, club.ana)
    assert "Final places" in board(club).text
    await erase(club, club.ben)
    assert await tables_with(club, "Ana", "Ben", club.ana.id, club.ben.id) == set()
    assert "Ana" not in board(club).text and "Ben" not in board(club).text + board(club).alt


async def test_a_reminder_that_falls_into_quiet_hours_comes_before_them(club):
    hour = club.env.now().hour
    quiet = Preferences(quiet_hours=((hour + 16) % 24, (hour + 26) % 24))
    await club.services.settings.set_preferences(club.ana.id, quiet)
    await start(club, "ship", club.ana, club.ben)
    await club.wait(15 * HOUR)
    assert not club.notifications(club.ana)
    await club.wait(HOUR)
    assert len(club.notifications(club.ana)) == 1


async def test_whoever_leaves_or_resigns_holds_up_nobody_and_gets_no_medal(club):
    await spare_pictures(club)
    await start(club, "ship", club.ana, club.ben, club.cleo)
    own = await play(club, club.ana)
    assert "🥇" not in own.text and "Review" not in own.labels
    await club.confirm(club.ben, await club.click(club.ben, board(club), "Leave"))
    game = await club.click(club.cleo, board(club), "My game")
    await club.confirm(club.cleo, await club.click(club.cleo, game, "Resign"))
    await club.wait(1)
    assert "Rematch" in board(club).labels
    history = (await club.slash(club.ana, "history")).text
    assert "🥇 Ana" in history and "🏳️ Ben" in history and "🏳️ Cleo" in history and "🥈" not in history


async def test_each_entrant_reviews_their_own_game_once_all_are_done(club):
    await spare_pictures(club)
    await start(club, "ship", club.ana, club.ben)
    for member in (club.ana, club.ben):
        await play(club, member)
    await club.wait(1)
    own = await club.click(club.ben, board(club), "My game")
    assert "Ship" in (await club.click(club.ben, own, "Review")).text


async def test_a_rematch_calls_the_others_and_stops_waiting_for_one_who_declines(club):
    await spare_pictures(club)
    await start(club, "ship", club.ana, club.ben, club.cleo)
    for member in (club.ana, club.ben, club.cleo):
        await play(club, member)
    await club.wait(1)
    since = len(club.env.http_requests)
    await play(club, club.ana, await club.click(club.ana, board(club), "Rematch"))
    assert [len(club.notifications(each, since)) for each in (club.ana, club.ben, club.cleo)] == [0, 1, 1]
    assert await club.services.store.count_open_for(club.ben.id) == 0
    await club.click(club.cleo, club.table, "Leave")
    await play(club, club.ben, await club.click(club.ben, club.table, "Join"))
    await club.wait(1)
    assert "Rematch" in club.table.labels and "Cleo" not in club.table.text


async def test_an_erasure_gives_no_second_try_side_by_side(club):
    await spare_pictures(club)
    await start(club, "ship", club.ana, club.ben)
    await play(club, club.ben)
    await club.services.privacy.erase(club.ben.id)
    assert "your one try" in (await club.click(club.ben, board(club), "Join")).text
