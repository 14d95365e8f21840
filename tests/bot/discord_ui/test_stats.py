"""`/stats`, `/leaderboard`, `/history` and replays, as players see them."""

import hashlib
import io
import re

import discord
import pytest
from msgspec.structs import replace
from PIL import Image
from sqlalchemy import delete, select, update

from bot.discord_ui.handlers import stats as feature
from bot.matches.loaded import LoadedMatch
from bot.matches.model import NO_SERVER, Player
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.results import Outcome
from bot.screens import stats as screens
from bot.screens.cards.naming import card_name
from bot.screens.words import Words
from bot.services.series import SeriesService
from bot.storage import results
from bot.storage.documents import Claim
from bot.storage.tables import matches, servers
from bot.storage.tables import results as results_table
from games.core.types import Result
from games.notation.record import read_records, verified
from tests.bot.club import Club, Seen
from tests.bot.discord_ui.playing import attached, resigned


async def test_a_win_shows_in_stats_and_on_both_leaderboards(club):
    assert "You have finished no match" in (await club.slash(club.ana, "stats")).text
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
    promised = re.search(r"Seed hash `(\w+)`", (await club.click(club.dan, club.table, "More")).text)[1]
    assert f"🎲 `{promised[:32]}`" in club.table.text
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
    assert "You have finished no match" in (await elsewhere.slash(ana, "stats")).text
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


async def test_a_variant_is_found_by_name_and_rated_apart(club):
    await club.lobby("draughts", club.ana, club.ben)
    await club.choose(
        club.ana, await club.click(club.ana, club.table, "Options"), "option:1:variant", "english"
    )
    await club.click(club.ana, club.table, "Start")
    await club.more(club.ben, "Resign")
    box = await club.slash(club.ana, "leaderboard", game="draughts")
    assert "Nobody is on it" in box.text
    assert "**1138**" in (await club.choose(club.ana, box, "leaders", "draughts-english")).text
    assert "Rating **1138**" in (await club.slash(club.ana, "stats", game="English Checkers")).text
    assert "**English checkers** · 1 win" in (await club.slash(club.ana, "stats")).text
    assert "**English checkers** #1" in (await club.slash(club.ana, "history", game="checkers")).text
    assert not await club.commands_of("lessons").lessons.is_new_to(club.ana.id, "draughts")


async def played_in(club, channel_ids):
    """One finished match of Ana and Ben for each channel, as if it had been played there."""
    await resigned(club, "morris", club.ana, club.ben)
    model = await club.match()
    for channel_id in channel_ids:
        loaded = LoadedMatch(replace(model), Outbox(channel_id, lost=True))
        await club.services.store.commit(club.services.matches.adding(loaded, Claim()))
        await club.services.results.enter(loaded.match)


async def all_pages(club, member):
    pages = [await club.slash(member, "history")]
    while "Older" in pages[-1].labels:
        pages.append(await club.click(member, pages[-1], "Older"))
    return [list(map(int, page.choices("replay"))) for page in pages]


async def test_history_shows_a_match_to_its_players_and_to_those_who_see_its_channel(club, monkeypatch):
    monkeypatch.setattr(screens, "HISTORY_PAGE", 2)
    backend, overwrite = club.env.backend, discord.PermissionOverwrite
    only_cleo = {club.guild.default_role: overwrite(view_channel=False)} | dict.fromkeys(
        (club.cleo, club.guild.me), overwrite(view_channel=True)
    )
    hidden, deleted = club.guild.create_text_channel("hidden", overwrites=only_cleo).id, 1234
    open_thread, hidden_thread, private_thread = (
        backend.create_thread(parent, "thread", club.cleo.id, type=kind.value, broadcast=False).id
        for parent, kind in [
            (club.channel.id, discord.ChannelType.public_thread),
            (hidden, discord.ChannelType.public_thread),
            (club.channel.id, discord.ChannelType.private_thread),
        ]
    )
    backend.add_thread_member(private_thread, club.cleo.id)
    await played_in(
        club, [open_thread, hidden, hidden_thread, private_thread, deleted, club.channel.id, hidden]
    )

    assert await all_pages(club, club.ben) == [[8, 7], [6, 5], [4, 3], [2, 1]]
    assert await all_pages(club, club.cleo) == [[8, 7], [5, 4], [3, 2], [1]]
    calls = len(club.env.http_requests)
    assert await all_pages(club, club.dan) == [[7, 2], [1]]
    assert [call.path for call in club.calls(calls) if "thread-members" not in call.path] == []
    monkeypatch.setattr(feature, "MOST_HIDDEN", 1)
    assert await all_pages(club, club.dan) == [[7], [], [2, 1]]


async def test_in_a_dm_there_are_only_ones_own_matches_outside_any_server(club):
    ana, services = club.users[club.ana.id], club.services

    async def ask(name, **options):
        return Seen.of((await ana.slash(name, **options)).response).text

    await played_in(club, [club.channel.id])
    assert "outside a server" in await ask("stats")
    for winner, loser in ((club.ana, club.ben), (club.ben, club.cleo)):
        players = [Player(Person(each.id, each.name)) for each in (winner, loser)]
        match = replace(await club.match(), guild_id=NO_SERVER, players=players, result=Result((), (1, 2)))
        await services.store.commit(services.matches.adding(LoadedMatch(match, Outbox(5)), Claim()))
        await services.results.enter(match)
    assert "Matches: **1** · won: **1**" in await ask("stats")
    assert re.findall(r"#(\d)", await ask("history")) == ["3"]
    for name in ("stats", "history"):
        assert "only your own" in await ask(name, player=club.users[club.ben.id])
    async with services.database.reading() as connection:
        assert list(await connection.scalars(select(servers.c.id))) == [club.guild.id]


async def test_an_unreadable_match_and_a_large_side_by_side_break_nothing(club):
    await played_in(club, [club.channel.id, club.channel.id])
    crowd = [Person(number, f"P{number}") for number in range(1, 26)]
    async with club.services.database.writing() as connection:
        await connection.execute(update(matches).where(matches.c.id == 2).values(body=b"{"))
        await connection.execute(delete(results_table).where(results_table.c.match_id == 3))
    await club.services.results.enter_outcome(
        club.guild.id, Outcome(3, "yams", crowd, [*range(1, 26)], False)
    )
    page = await club.slash(club.dan, "history")
    assert "**Yams** side by side · unrated\n-# 🥇 P1 · 🥈 P2 · 🥉 P3 · P4 · P5 · P6 · +19" in page.text
    assert page.choices("replay") == ["1"]
    assert "Matches: **3**" in (await club.slash(club.ana, "stats")).text
