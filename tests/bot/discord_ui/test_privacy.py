"""`/privacy`, and the data of a server that has removed the bot."""

import json

import pytest

from bot.matches import lobby
from bot.matches.people import Person
from tests.bot.club import DAY, Club
from tests.bot.discord_ui.erasing import erase, tables_with

pytestmark = pytest.mark.usefixtures("blank_pictures")


class TestOnBothDatabases:
    @pytest.fixture
    def database_url(self, either_url):
        return either_url

    async def test_erasing_reaches_every_copy_and_leaves_the_others_their_matches(self, club):
        zoe = club.admit("Zoltana")
        await club.slash(zoe, "settings", timezone="Tbilisi")
        await club.start("eights", zoe, club.ana)
        await club.more(club.ana, "Resign")
        await club.lobby("ludo", zoe)
        await club.click(zoe, club.table, "Leave")
        await club.start("yams", zoe, club.ana)
        await club.more(zoe, "Leave my seat to a computer")
        more = await club.click(club.ben, club.table, "More")
        await club.click(club.ben, more, more.labels[0])
        await club.click(club.ana, club.table, "Agree")
        await club.start("yams", club.ana, computers=1)
        more = await club.click(zoe, club.table, "More")
        await club.click(zoe, more, more.labels[0])
        await club.start("morris", zoe, computers=1)
        await club.slash(zoe, "night")
        await club.click(club.ana, club.table, "Join")
        await club.click(zoe, club.table, "Start")
        await club.start("eights", zoe, club.ben)
        traces = (zoe.id, "Zoltana", "Tbilisi", club.users[zoe.id].dm_channel.id)
        named = {"matches", "seats", "people", "placings", "standings", "series", "entrants", "feature_data"}
        assert await tables_with(club, *traces) == named

        await erase(club, zoe)
        await club.wait(20)
        assert await tables_with(club, *traces) == set()
        before = (await club.match()).log_length
        await club.move(club.ben)
        assert (await club.match()).log_length > before
        assert "Matches: **1**" in (await club.slash(club.ana, "stats")).text
        step = await club.choose(club.ana, await club.slash(club.ana, "history"), "replay", "1")
        assert "Player" in step.text

    async def test_a_removed_servers_data_goes_after_thirty_days_and_no_other_servers(self, club):
        elsewhere = Club(club.env, club.database_url)
        for each in (club, elsewhere):
            await each.start("morris", each.ana, each.ben)
            await each.more(each.ben, "Resign")
        await club.slash(club.ana, "night")
        club.env.backend.remove_guild(club.guild.id)
        await club.wait(29 * DAY)
        assert {"matches", "standings", "placings"} <= await tables_with(club, club.guild.id)
        await club.wait(DAY + 60)
        assert await tables_with(club, club.guild.id) == set()
        # That she has been asked for her time zone, and her app's language, are her own, like her settings.
        assert await tables_with(club, club.ana.id) == {"people", "feature_data"}
        assert "**Ana**" in (await elsewhere.slash(elsewhere.ana, "leaderboard")).text


async def test_an_export_has_ones_own_part_and_no_secret_of_an_open_match(club):
    await club.start("morris", club.ana, club.ben)
    await club.move()
    await club.move()
    await club.more(club.ben, "Resign")
    await club.start("eights", club.ana, club.ben)
    await club.move()
    answer = await club.click(club.ana, await club.slash(club.ana, "privacy"), "Export my data")
    text = (await answer.message.attachments[0].read()).decode()

    over, going = json.loads(text)["matches"]
    assert (over["name"], over["place"], len(over["actions"]), over["ratings"]["all"]) == ("Ana", 1, 1, 1138)
    allowed = "match server game phase started ended host direct_message seat name locale attendance ratings"
    assert set(going) == set(allowed.split())
    assert "Ben" not in text
    assert str(club.ben.id) not in text


async def test_a_removal_and_a_return_are_noticed_after_the_bot_was_down(club):
    gone = club.guild.id + 1
    await club.services.matches.open(lobby.new_lobby("ludo", Person(7, "Eva"), guild_id=gone), 1)
    await club.services.settings.set_removed(gone, None)
    await club.lobby("ludo", club.ana)
    await club.services.settings.set_removed(club.guild.id, 0)

    await club.restart()
    await club.wait(29 * DAY)
    assert await tables_with(club, gone) == {"matches", "servers"}
    await club.wait(DAY + 60)
    assert await tables_with(club, gone) == set()
    assert await tables_with(club, club.guild.id) == {"matches", "servers"}
