"""Seasons, and the channel that a manager names for results."""

import re
from datetime import UTC, datetime

import discord
import pytest

from bot.matches.seasons import Season
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.playing import resigned
from tests.bot.discord_ui.tournaments import Event

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def name_channel(club, *channels):
    page = await club.click(club.ana, await club.slash(club.ana, "admin"), "Results channel")
    return await club.choose(club.ana, page, "results-channel", *channels)


def wall(*date):
    return datetime(*date, tzinfo=UTC).timestamp() * 1000


@pytest.mark.parametrize(("last_day", "following"), [((2028, 2, 29), (2028, 3)), ((2026, 12, 31), (2027, 1))])
def test_a_season_ends_with_its_month(last_day, following):
    season = Season.at(int(wall(*last_day, 23, 59, 59)))
    assert (season, season.ends_at) == (last_day[:2], wall(*following, 1))
    assert Season.at(season.ends_at) == following


async def test_the_board_follows_results_crowns_the_month_and_forgets_the_erased(club):
    results = club.guild.create_text_channel("results")
    assert f"Results go to <#{results.id}>" in (await name_channel(club, results)).text
    (empty,) = club.public(results)
    assert "Nobody is on it" in empty.text

    await resigned(club, "morris", club.ben, club.cleo)
    (board,) = club.public(results)
    assert board.id == empty.id
    assert "by wins\n🥇 **Ben** · 1 win in 1 match\n🥈 **Cleo** · 0 wins" in board.text
    assert "**All time**\n🥇 **Ben** · **1138**" in board.text

    calls = len(club.env.http_requests)
    await club.wait(31 * DAY + HOUR)
    (crowned,) = club.public(results)
    assert crowned.id != board.id and len(club.calls(calls)) == 2
    assert "Champion · January 2026: **Ben**" in crowned.text
    assert club.notifications(club.ben, calls) == []
    leaders = await club.click(club.dan, crowned, "My rank")
    assert "No match between people yet this month.\n\n**All time**\n🥇 **Ben**" in leaders.text

    (exported,) = (await club.services.privacy.export(club.ben.id))["nights"]
    assert exported["honours"] == [{"season": (2026, 1), "tournament": None}]
    await erase(club, club.ben)
    assert await tables_with(club, "Ben", club.ben.id) == set()
    assert "Ben" not in club.public(results)[0].text


async def test_a_tournaments_winner_is_announced_once_and_in_the_servers_language(club):
    results = club.guild.create_text_channel("results")
    await name_channel(club, results)
    cup = Event(club)
    await cup.start([club.ana, club.cleo, club.dan], "morris", format="round-robin")
    while playing := await cup.matches():
        players = [member for match in playing for member in cup.players(match)]
        loser = max(players, key=lambda member: member.name)
        await club.confirm(loser, await cup.more(loser, "Resign"))
    await club.wait(15)
    announced = club.public(results)[0].id
    await club.start("chess", club.ana, club.ben)
    await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:language", "ro")
    await club.more(club.ben, "Resign")
    await club.wait(2 * DAY)
    (board,) = club.public(results)
    assert board.id == announced
    assert re.findall(r"🏆 .*>: (.*)", board.text) == ["**Ana**"]
    assert "**Ianuarie 2026** · după victorii\n🥇 **Ana** · 3 victorii" in board.text


async def test_the_board_moves_stops_and_refuses_a_channel_that_it_cannot_use(club):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    mute = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    barred = club.guild.create_text_channel("barred", overwrites=mute)
    assert "I cannot post there" in (await name_channel(club, barred)).text
    assert "just one" in (await name_channel(club, first, second)).text

    await name_channel(club, first)
    page = await name_channel(club, second)
    assert (len(club.public(first)), len(club.public(second))) == (0, 1)
    assert "none yet" in (await club.click(club.ana, page, "Stop posting results")).text
    await resigned(club, "morris", club.ben, club.cleo)
    assert "Nobody is on it" in (last := club.public(second)[0].text) and "no longer kept" in last
    assert await club.services.series_store.ids_naming(0) == []
