"""Tournaments as their people see them. `FULL_SIZE=1` gives the Swiss 64 people and six rounds."""

import io
import os
import re
from collections import Counter
from itertools import combinations

import chess.pgn
import pytest
from msgspec.structs import replace

from bot.features.tournament.model import Stage
from bot.matches.people import Pace
from bot.services import matches
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.tournaments import Event, crowd, sheet

pytestmark = pytest.mark.usefixtures("blank_pictures")

SWISS_PEOPLE, SWISS_ROUNDS = (64, 6) if os.environ.get("FULL_SIZE") else (8, 3)


@pytest.fixture
def event(club):
    return Event(club)


async def outwait(club, event, member):
    """Move once a day against somebody who never does, until the match is won."""
    (match,) = await event.matches()
    while [each.id for each in await event.matches()] == [match.id]:
        own = await event.press(member, "My match")
        menu = await club.click(member, own, "More")
        if shown := next((each for each in (menu, own) if each.controls("claim:")), None):
            claim = shown.controls("claim:")
            await club.click(member, shown, custom_id=claim[0]["custom_id"])
            return
        while own.moves:
            own = await club.press_any(member, own)
        await club.wait(DAY + 1)


async def test_a_swiss_runs_through_absences_withdrawals_and_restarts(club, event):
    people = crowd(club, SWISS_PEOPLE)
    absent, quitter, late = people[1], people[2], club.admit("Late")
    await event.start(people, rounds=SWISS_ROUNDS)
    met, whites = Counter(), Counter()
    for round in range(1, SWISS_ROUNDS + 1):
        assert f"Round {round} of {SWISS_ROUNDS}" in event.board.text
        for _ in range(SWISS_PEOPLE // 8 - 1):
            await club.wait(5)
        tables = [event.players(match) for match in await event.matches()]
        assert len(tables) == SWISS_PEOPLE // 2 - (round > 1)
        met.update(frozenset(each.id for each in table) for table in tables)
        whites.update({white.id: 1 for white, _ in tables} | {black.id: -1 for _, black in tables})
        if round == 1:
            assert "You are in" in (await event.press(late, "Join")).text
            await event.withdraw(quitter)
        else:
            assert not {absent, quitter} & {member for table in tables for member in table}
        for index, table in enumerate(tables):
            if index == round - 1:
                await club.restart()
            if not {absent, quitter} & set(table):
                # Whoever joined later loses.
                await event.more(max(table, key=club.members.index), "Resign")
        for table in (table for table in tables if absent in table):
            await outwait(club, event, table[1 - table.index(absent)])
            assert "to come back" in (await event.press(absent, "My match")).text
    assert set(met.values()) == {1}
    assert max(map(abs, whites.values())) <= 2
    assert "Final standings" in event.board.text
    rows = {row["name"]: row for row in sheet((await event.files())["1-standings.csv"])}
    assert len(rows) == SWISS_PEOPLE + 1
    assert float(rows["P0"]["points"]) == SWISS_ROUNDS
    for column, expected in (("absent", "P1"), ("withdrawn", "P2")):
        assert [(name, row["points"]) for name, row in rows.items() if row[column] == "1"] == [
            (expected, "0")
        ]
    assert re.search(r"\*\*P1\*\* · 0 .*missed a match\n", event.board.text)
    # Every duel and every bye is worth one point.
    assert sum(float(row["points"]) for row in rows.values()) == SWISS_PEOPLE // 2 * SWISS_ROUNDS


async def test_a_knockout_of_13_runs_through_a_draw_an_absence_a_withdrawal_and_restarts(club, event):
    seeds = [None, *crowd(club, 13)]

    async def pairs():
        return sorted(sorted(map(seeds.index, event.players(match))) for match in await event.matches())

    await event.start(seeds[1:], format="knockout", days=2, pace="none")
    assert await pairs() == [[4, 13], [5, 12], [6, 11], [7, 10], [8, 9]]
    assert "no match just now" in (await event.press(seeds[1], "My match")).text
    await event.withdraw(seeds[4])
    await event.more(seeds[12], "Resign")
    assert "You are out" in (await event.press(seeds[12], "My match")).text
    await club.restart()
    await event.more(seeds[11], "Resign")

    for colours in ([8, 9], [9, 8]):
        (match,) = [each for each in await event.matches() if seeds[8] in event.players(each)]
        assert list(map(seeds.index, event.players(match))) == colours
        await event.more(seeds[8], "Offer a draw")
        asked = await event.press(seeds[9], "My match")
        await club.click(seeds[9], asked, custom_id=asked.controls("vote:")[0]["custom_id"])
    # The seventh seed has white and never moves.
    assert await pairs() == [[7, 10]]
    await club.wait(2 * DAY + 60)
    assert await pairs() == [[1, 8], [2, 10], [3, 6], [5, 13]]
    for losers in ([8, 2, 6, 13], [5, 3], [1]):
        await club.restart()
        for loser in losers:
            await event.more(seeds[loser], "Resign")

    assert re.search(r"Final standings\n🏆 \*\*P9\*\* \(10\) wins", event.board.text)
    assert [person.id for person in (await event.stored()).winners] == [seeds[10].id]
    assert "podium" in club.notifications(seeds[10])[-1].json["content"]
    assert not await event.matches()


async def test_a_round_robin_opens_together_and_downloads_as_text_and_pgn(club, event):
    people = [club.admit(name) for name in ("=1+1", "Zoë", "@x")]
    await event.start(people, format="round-robin")
    opened = await event.matches()
    assert {frozenset(event.players(match)) for match in opened} == set(
        map(frozenset, combinations(people, 2))
    )
    assert [len(club.notifications(member)) for member in people] == [1, 1, 1]
    assert "1 more in this tournament" in (await event.press(people[0], "My match")).text
    for match in opened:
        await event.fools_mate(match)
    assert "share first place" in event.board.text
    await event.rule(0, "draw:1", round=1)
    assert "the organiser made the match of **Zoë** and" in event.board.text

    files = await event.files()
    assert {row["name"] for row in sheet(files["1-standings.csv"])} == {"'=1+1", "Zoë", "'@x"}
    assert [row["by_organiser"] for row in sheet(files["1-matches.csv"])] == list("110000")
    text = io.StringIO(files["1.pgn"].decode())
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [(game.headers["Round"], game.headers["Result"]) for game in games] == [
        ("1.1", "1/2-1/2"),
        ("2.1", "0-1"),
        ("3.1", "0-1"),
    ]
    assert all(game.end().board().is_checkmate() for game in games)


async def test_the_organiser_corrects_removes_and_cancels_in_plain_sight(club, event):
    first, second, third, fourth = people = crowd(club, 4)
    await event.open(people[:2], format="knockout")
    assert "Only the organiser" in (await event.press(first, "Start")).text
    assert "needs three" in (await event.press(club.ben, "Start")).text
    for member in people[2:]:
        await event.press(member, "Join")
    # A manager stands in for an organiser who has gone.
    await event.press(club.ana, "Start")
    assert "Only the organiser" in (await event.press(first, "Organise")).text
    await event.rule(0, "forfeit:3")
    await event.more(third, "Resign")
    assert [set(event.players(match)) for match in await event.matches()] == [{first, second}]
    await event.rule(1, "win:2", round=1)
    assert [set(event.players(match)) for match in await event.matches()] == [{first, third}]
    assert "ruled a forfeit by **P3**" in event.board.text
    assert "gave the win to **P2**" in event.board.text

    panel = await club.click(club.ben, await event.press(club.ben, "Organise"), "Remove an entrant")
    await club.choose(club.ben, panel, "cup-organise", str(fourth.id))
    assert "removed **P3**" in event.board.text
    panel = await club.click(club.ben, await event.press(club.ben, "Organise"), "Cancel the tournament")
    await club.click(club.ben, panel, "Yes, cancel it")
    assert "The organiser cancelled" in event.board.text
    assert not await event.matches()
    assert not (await event.stored()).winners


async def test_a_holiday_does_not_pass_the_last_day(club, event):
    await event.start([club.ana, club.cleo, club.dan], "draughts", format="knockout", days=2)
    await club.slash(club.cleo, "away", days=10)
    await club.wait(2 * DAY + 60)
    assert [set(event.players(match)) for match in await event.matches()] == [{club.ana, club.dan}]
    assert '[White "Cleo"]' in (await event.files())["1.pdn"].decode()


async def test_a_manager_chooses_who_may_organise(club):
    role = club.guild.create_role("Referees")
    referee = club.guild.add_member(club.env.create_user("Ref"), roles=[role])
    page = await club.click(club.ana, await club.slash(club.ana, "admin"), "Tournaments")
    await club.choose(club.ana, page, "organisers-choose", str(role.id))
    assert "You may not open" in (await club.slash(club.ben, "tournament", game="yams")).text
    assert "Quick game" in (await club.slash(referee, "tournament", game="yams")).labels


async def test_it_starts_by_itself_in_threads_and_in_romanian(club, event):
    settings = club.services.settings
    await settings.set_server(
        club.guild.id, replace(await settings.server(club.guild.id), threads=True, language="ro")
    )
    assert "cannot read “soon”" in (await club.slash(club.ben, "tournament", game="kems", start="soon")).text
    await event.open([club.ana, club.ben, club.cleo], "kems", start="02:00", quick=True)
    await club.wait(2 * HOUR - 60)
    assert not await event.matches()
    await club.wait(120)
    (match,) = await event.matches()
    assert [player.person and player.person.name for player in match.players] == ["Ana", "Cleo", "Ben", None]
    assert match.options["length"] == "quick"
    assert (await club.services.store.load(match.id)).posts.channel_id != club.channel.id
    assert "Runda 1 din 1" in event.board.text
    assert (await event.press(club.ben, "Partida mea")).moves


async def test_it_outlives_its_channel(club, event):
    await event.start([club.ana, club.cleo, club.dan], rounds=2)
    event.channel = club.guild.create_text_channel("other")
    assert f"<#{club.channel.id}>" in (await club.slash(club.dan, "tournament", event.channel)).text
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None)
    await club.slash(club.ana, "board", event.channel)
    menu = await club.click(club.ana, club.public(event.channel)[-1], "More")
    await club.confirm(club.ana, await club.click(club.ana, menu, "Resign"))
    await club.slash(club.dan, "tournament", event.channel)
    assert "Round 2 of 2" in event.board.text
    assert (await event.stored()).channel_id == event.channel.id


async def test_a_match_that_is_refused_opens_later_or_is_given_up(club, event, monkeypatch):
    monkeypatch.setattr(matches, "OPEN_MATCHES_A_SERVER", 0)
    await event.start([club.ana, club.cleo, club.dan], rounds=2, days=1)
    assert "waiting to open" in event.board.text
    await club.wait(DAY + 60)
    assert (await event.stored()).fixtures[0].places == (1, 1)
    monkeypatch.undo()
    await club.wait(HOUR)
    assert len(await event.matches()) == 1
    assert "waiting to open" not in event.board.text


async def test_export_erasure_and_purging_cover_it(club, event):
    await event.start([club.ben, club.cleo, club.dan], format="knockout")
    await event.more(club.dan, "Resign")
    (part,) = (await club.services.privacy.export(club.cleo.id))["nights"]
    assert (part["name"], part["results"]) == ("Cleo", [{"round": 1, "match": 1, "place": 1}])
    question = await club.click(club.ben, await club.slash(club.ben, "privacy"), "Erase my data")
    await club.click(club.ben, question, "Erase it all")
    stored = await event.stored()
    assert stored.stage is Stage.FINISHED
    assert not re.search(f"Ben|{club.ben.id}", repr(stored) + event.board.text)
    assert [person.name for person in stored.winners] == ["Cleo"]

    await club.services.settings.set_removed(club.guild.id, club.services.clock.now().wall - 31_000 * DAY)
    for _ in range(5):
        await club.services.removals.purge_some()
    assert not await club.services.series_store.ids_naming(club.cleo.id)


@pytest.mark.parametrize("pace", Pace)
async def test_a_tournament_opens_at_every_pace(club, pace):
    assert "Swiss" in (await club.slash(club.ana, "tournament", game="chess", pace=pace.value)).text
