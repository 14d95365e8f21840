"""`/stats`, `/leaderboard`, `/history` and replays, as players see them."""

import hashlib
import io
import re

import pytest
from PIL import Image

from bot.screens import stats as screens
from bot.screens.cards.naming import card_name
from bot.screens.words import Words
from bot.services.series import SeriesService
from bot.storage import results
from games.notation.record import read_records, verified
from tests.bot.club import Club


async def resigned(club, game, winner, loser):
    await club.start(game, winner, loser)
    await club.more(loser, "Resign")


async def attached(seen):
    return await seen.message.attachments[0].read()


async def test_a_win_shows_in_stats_and_on_both_leaderboards(club):
    assert "no finished matches" in (await club.slash(club.ana, "stats")).text
    assert "Nobody is on it" in (await club.slash(club.ana, "leaderboard")).text
    await resigned(club, "morris", club.ana, club.ben)

    stats = await club.slash(club.cleo, "stats", player=club.ana)
    assert "Matches: **1** · won: **1**" in stats.text
    assert "**Ben**: 1 ahead, 0 level, 0 behind" in stats.text
    assert "from 1000 to 1138" in stats.alt
    assert "Morris" in (await club.choose(club.cleo, stats, "stats", "morris")).text.splitlines()[0]

    leaders = await club.slash(club.ben, "leaderboard", game="mills")
    assert "🥇 **Ana** · **1138** · 1 win in 1 match\n🥈 **Ben** · **927**" in leaders.text
    assert "Nobody is on it" in (await club.choose(club.ben, leaders, "leaders", "chess")).text
    await club.click(club.ben, await club.slash(club.ben, "leaderboard"), "Show it to everyone")
    assert "🥇 **Ana**" in club.table.text
    assert "no game" in (await club.slash(club.ben, "leaderboard", game="cricket")).text


@pytest.mark.parametrize("victim", [(results, "_enter"), (SeriesService, "score")], ids=["before", "after"])
async def test_a_result_counts_once_whether_a_crash_comes_before_or_after(club, monkeypatch, errors, victim):
    await club.start("morris", club.ana, club.ben)
    with monkeypatch.context() as patch:
        patch.setattr(*victim, lambda *arguments: 1 / 0)
        await club.more(club.ben, "Resign")
    assert "ZeroDivisionError" in errors.pop()
    assert "Ended by resignation" in club.table.text
    await club.restart()
    await club.wait(60)
    await club.click(club.ana, club.table, "Rematch")
    assert "Matches: **1** · won: **1**" in (await club.slash(club.ana, "stats")).text


async def test_history_is_paged_and_filtered(club, monkeypatch):
    monkeypatch.setattr(screens, "HISTORY_PAGE", 2)
    await resigned(club, "morris", club.ana, club.ben)
    await resigned(club, "chess", club.ana, club.cleo)
    await resigned(club, "morris", club.cleo, club.ben)
    page = await club.slash(club.dan, "history")
    assert page.choices("replay") == ["3", "2"]
    page = await club.click(club.dan, page, "Older")
    assert (page.choices("replay"), page.labels) == (["1"], ["Newest"])
    assert "🥇 Ana · 🥈 Ben" in page.text
    assert (await club.slash(club.dan, "history", game="morris")).choices("replay") == ["3", "1"]
    assert (await club.slash(club.dan, "history", player=club.ana)).choices("replay") == ["2", "1"]


async def test_a_match_is_stepped_through_with_open_hands_shared_and_checked(club):
    await club.start("eights", club.ana, club.ben)
    promised = re.search(r"Seed hash `(\w+)`", club.table.text)[1]
    match = await club.match()
    dealt = [card for seat in range(2) for card in match.game.hand(match.game.view(match.state, seat))]
    for _ in range(3):
        await club.move()
    await club.more(club.ben, "Resign")

    public = len(club.public())
    step = await club.choose(club.dan, await club.slash(club.dan, "history"), "replay", "1")
    hands = [part["items"][0]["description"] for part in step.parts if "items" in part][1]
    assert all(card_name(card, Words()) in hands for card in dealt)
    step = await club.click(club.dan, step, "Next move")
    assert "after 1 of" in step.text
    step = await club.click(club.dan, step, "End")
    assert "🥇" in step.text
    assert len(club.public()) == public

    (record,) = read_records(await attached(await club.click(club.dan, step, "Download the record")))
    assert hashlib.sha256(bytes.fromhex(record.seed)).hexdigest() == promised
    assert verified(record).state == (await club.match()).state

    await club.click(club.dan, step, "Share as an animation")
    assert Image.open(io.BytesIO(await attached(club.table))).n_frames == len(record.actions) + 1


async def test_no_record_or_replay_is_given_while_the_match_can_go_on(club):
    """The buttons of a finished match are pointed at one that is paused."""
    await resigned(club, "morris", club.ana, club.ben)
    step = await club.more(club.ana, "Step through it")
    await club.start("eights", club.ana, club.ben)
    await club.more(club.ana, "Pause")
    await club.click(club.ben, club.table, "Agree")
    assert (await club.slash(club.ana, "history")).choices("replay") == ["1"]

    paused = await club.services.store.load(club.match_id)

    async def load(match_id):
        return paused

    club.services.store.load = load
    for label in ("Next move", "Share as an animation", "Download the record"):
        assert "This match is paused" in (await club.click(club.ana, step, label)).text


async def test_another_server_sees_none_of_it(club):
    await resigned(club, "morris", club.ana, club.ben)
    elsewhere = Club(club.env, club.database_url)
    ana = elsewhere.guild.add_member(club.users[club.ana.id])
    assert "no finished matches" in (await elsewhere.slash(ana, "stats")).text
    assert "Nobody is on it" in (await elsewhere.slash(ana, "leaderboard")).text
    assert "none yet" in (await elsewhere.slash(ana, "history", player=ana)).text
    assert "none yet" in (await elsewhere.slash(ana, "history")).text


async def test_it_all_reads_in_romanian_and_without_pictures(club):
    await resigned(club, "eights", club.ana, club.ben)
    panel = await club.choose(club.ana, await club.slash(club.ana, "settings"), "set:display", "text")
    await club.choose(club.ana, panel, "set:language", "ro")
    stats = await club.slash(club.ana, "stats")
    assert "după o partidă cotată" in stats.text
    assert "o victorie într-o partidă" in (await club.slash(club.ana, "leaderboard")).text
    step = await club.choose(club.ana, await club.slash(club.ana, "history"), "replay", "1")
    assert "Reluare" in step.text
    assert stats.alt is step.alt is None
    assert "30 de zile" in (await club.slash(club.ana, "privacy")).text
