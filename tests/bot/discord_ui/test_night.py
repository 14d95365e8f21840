"""Game night, as its guests see it."""

import re

import pytest

from bot.matches.people import ServerSettings
from bot.services import matches as service
from bot.storage.series_store import SeriesStore
from games.registry import BOX, game_of
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.nights import board, gather, pick

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def nights(club):
    store = club.services.series_store
    return [(await store.load(id)).series for id in await store.ids_naming(club.ana.id)]


def points(club):
    lines = [line.split("**") for line in board(club).text.splitlines() if " point" in line]
    return {name: int(rest.split()[1]) for _, name, rest in lines}


async def test_a_night_runs_from_the_first_pick_to_the_podium_across_a_restart(club):
    await gather(club, club.ana, club.ben, games=2)
    assert board(club).choices("night-pick") == [game for game in BOX if 2 in game_of(game).players]
    assert "Somebody else picks" in (await club.choose(club.ben, board(club), "night-pick", "chess")).text

    await pick(club, club.ana, "morris")
    assert set((await club.seated()).values()) == {club.ana, club.ben}
    since = len(club.env.http_requests)
    await club.more(club.ben, "Resign")
    assert board(club).id == club.table.id
    assert points(club) == {"Ana": 2, "Ben": 0}
    assert len(club.notifications(club.ben, since)) == 1
    assert not club.notifications(club.ana, since)

    await club.restart()
    await pick(club, club.ben, "chess")
    await club.more(club.ana, "Offer a draw")
    await club.click(club.ben, club.table, "Agree")
    assert points(club) == {"Ana": 3, "Ben": 1}
    assert "**Ana** wins the night" in board(club).text
    assert "Ana · 3 points" in board(club).alt
    assert await nights(club) == []


async def test_a_pick_that_does_not_come_is_drawn(club):
    await gather(club, club.ana, club.ben)
    (night,) = await nights(club)
    await club.wait(DAY - HOUR)
    assert await club.services.store.open_in_server(club.guild.id) == []
    await club.wait(HOUR + 1)
    (loaded,) = await club.services.store.open_in_server(club.guild.id)
    assert loaded.match.game_id == night.game_id
    assert "Now playing" in board(club).text


async def test_a_drawn_game_is_started_by_any_guest_and_only_once(club):
    await gather(club, club.ana, club.ben, picking="random")
    (play,) = board(club).controls("night-drawn")
    assert "not part of this night" in (await club.click(club.dan, board(club), play["label"])).text
    await club.click(club.ben, board(club), play["label"])
    assert len(await club.services.store.open_in_server(club.guild.id)) == 1
    assert board(club).controls("night-drawn") == []


async def test_a_leaver_hands_their_seat_to_a_computer_and_the_night_goes_on(club):
    await gather(club, club.ana, club.ben, club.cleo)
    await pick(club, club.ana, "yams")
    await club.confirm(club.ana, await club.click(club.ana, board(club), "Leave"))
    assert set((await club.seated()).values()) == {club.ben, club.cleo}
    await club.more(club.cleo, "Abandon")
    await club.click(club.ben, club.table, "Agree")
    assert "Game 1 of 3" in board(club).text
    assert "**Ana** · 0 points · has left" in board(club).text
    host = club.ben if "**Ben**" in board(club).text.partition("To pick")[2] else club.cleo
    await pick(club, host, "chess")
    await club.more(club.ben, "Resign")
    await club.confirm(host, await club.click(host, board(club), "End the night"))
    assert "**Cleo** wins the night" in board(club).text


async def test_a_crash_while_opening_the_match_neither_loses_nor_doubles_it(club, monkeypatch, errors):
    await gather(club, club.ana, club.ben)
    with monkeypatch.context() as patch:
        save = SeriesStore.save

        def fail_with_the_match(store, transaction, loaded, *rest):
            assert loaded.series.match_id is None, "The power goes"
            save(store, transaction, loaded, *rest)

        patch.setattr(SeriesStore, "save", fail_with_the_match)
        await club.choose(club.ana, board(club), "night-pick", "morris")
    assert "The power goes" in errors.pop()
    assert await club.services.store.open_in_server(club.guild.id) == []
    await club.restart()
    await club.wait(60)
    (night,) = await nights(club)
    (loaded,) = await club.services.store.open_in_server(club.guild.id)
    assert night.match_id == loaded.match.id
    assert club.table.moves


async def test_a_scoreboard_outlives_an_outage_and_moves_with_the_command(club):
    await gather(club, club.ana, club.ben)
    await pick(club, club.ana, "morris")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=500, times=1)
    await club.more(club.ben, "Resign")
    await club.wait(60)
    assert points(club) == {"Ana": 2, "Ben": 0}

    other = club.guild.create_text_channel("other")
    await club.slash(club.ben, "night", channel=other)
    assert "Game 2 of 3" in club.public(other)[-1].text
    assert not [seen for seen in club.public() if "Game night" in seen.text]


async def test_a_night_needs_two_and_closes_if_it_never_starts(club):
    await club.slash(club.ana, "night")
    assert "One more player" in (await club.click(club.ana, board(club), "Start")).text
    await club.click(club.ana, board(club), "Add computer")
    assert "Computer" in board(club).text
    await club.wait(2 * DAY + 1)
    assert "ended before any game" in board(club).text
    assert await nights(club) == []


async def test_a_match_that_cannot_be_opened_is_said_so_and_waits_for_a_press(club, monkeypatch):
    await gather(club, club.ana, club.ben)
    with monkeypatch.context() as patch:
        patch.setattr(service, "OPEN_MATCHES_A_SERVER", 0)
        await club.choose(club.ana, board(club), "night-pick", "morris")
    assert "could not open" in board(club).text
    await club.wait(2 * DAY)
    assert await club.services.store.open_in_server(club.guild.id) == []
    await pick(club, club.ana, "morris")


async def test_a_night_outlives_its_channel(club):
    await gather(club, club.ana, club.ben)
    await pick(club, club.ana, "morris")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50001, times=9)
    await club.more(club.ben, "Resign")
    since = len(club.env.http_requests)
    await club.wait(2 * DAY)
    assert club.calls(since) == []
    club.channel = club.guild.create_text_channel("other")
    await club.slash(club.ben, "night")
    assert points(club) == {"Ana": 2, "Ben": 0}
    assert await club.services.store.open_in_server(club.guild.id) == []
    await pick(club, club.ben, "chess")
    assert club.table.moves


async def test_computers_play_and_score_in_a_romanian_night_with_a_latecomer(club):
    await club.services.settings.set_server(club.guild.id, ServerSettings(language="ro"))
    await club.slash(club.ana, "night", games=2)
    await club.click(club.ana, club.table, "Adaugă calculator")
    await club.click(club.ana, club.table, "Începe cu jocuri rapide")
    scoreboard = await club.choose(club.ana, club.table, "night-pick", "morris")
    await club.click(club.ben, scoreboard, "Intră")
    more = await club.click(club.ana, club.table, "Mai mult")
    await club.confirm(club.ana, await club.click(club.ana, more, more.labels[-1]))
    assert re.search(r"🥇 . \*\*Calculator\*\* · 2 puncte", club.table.text)
    assert club.table.choices("night-pick") == [game for game in BOX if 3 in game_of(game).players]
    await club.confirm(club.ana, await club.click(club.ana, club.table, "Încheie seara"))
    assert "**Calculator** câștigă seara" in club.table.text


async def test_a_person_keeps_one_mark_through_a_night(club):
    def marks(text):
        return {name: mark for mark, name in re.findall(r"(\S) \*\*(Ana|Ben|Cleo)\*\*", text)}

    await gather(club, club.ana, club.ben, club.cleo, picking="host", games=4)
    first = marks(board(club).text)
    assert len(set(first.values())) == 3
    for game in ("yams", "snakes", "ohhell"):
        await pick(club, club.ana, game)
        assert marks(club.table.text) == marks(board(club).text) == first
        await club.more(club.ben, "Resign")
        await club.more(club.cleo, "Resign")


async def test_leaving_a_night_on_ones_own_turn_holds_nobody_up(club):
    await gather(club, club.ana, club.ben, club.cleo)
    await pick(club, club.ana, "yams")
    (leaver,) = await club.awaited()
    await club.confirm(leaver, await club.click(leaver, board(club), "Leave"))
    assert await club.awaited() not in ([], [leaver])


async def test_a_night_follows_the_servers_language(club):
    await gather(club, club.ana, club.ben)
    await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:language", "ro")
    await club.click(club.cleo, board(club), "Join")
    assert "Seară de jocuri" in club.table.text
