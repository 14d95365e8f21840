"""The daily challenge, as a server's members see it."""

import asyncio
import re
from datetime import UTC, date, datetime
from hashlib import sha256

import pytest

from bot.features.daily import rules
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.storage import tables
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.challenges import quick_hard, take_part  # noqa: F401
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.side_by_side import match_of, play, spare_pictures


@pytest.fixture(autouse=True)
async def _without_pictures(club):
    await spare_pictures(club)


async def admin_page(club):
    return await club.click(club.ana, await club.slash(club.ana, "admin"), "Daily challenge")


async def rows(club, table):
    async with club.services.database.reading() as connection:
        return (await connection.execute(table.select())).all()


async def test_everyone_has_one_try_at_the_same_luck_and_learns_their_rank(club):
    first = await club.slash(club.ana, "daily", game="ship")
    assert first.moves and first.message.flags.ephemeral
    assert "hard computer" not in first.text
    assert "place 1 of 1" in (await play(club, club.ana, first)).text
    await club.restart()
    for member in (club.ben, club.cleo):
        await take_part(club, member, game="ship")
    matches = {member: await match_of(club, member) for member in (club.ana, club.ben, club.cleo)}
    assert len({match.seed for match in matches.values()}) == 1
    scores = [match.result.scores[0] for match in matches.values()]
    assert len(set(scores)) > 1
    for member, score in zip(matches, scores, strict=True):
        again = await club.slash(member, "daily", game="ship")
        place = 1 + sum(other > score for other in scores)
        assert not again.moves
        assert f"scored {score:g}.** That is place {place} of 3" in again.text
        assert "The hard computer, with the same luck: scored" in again.text
        share = re.search("`(.*)`", again.text)[1]
        assert re.fullmatch(
            rf"Parlour daily [-\d]+ · Ship, Captain and Crew · #{place}/3( · beat 🤖)? · 🔥1", share
        )
    assert club.public() == []


@pytest.mark.usefixtures("quick_hard")
async def test_a_streak_counts_days_in_a_row_and_a_game_left_unfinished_closes(club):
    assert "Streak: 1 day" in (await take_part(club, club.ana)).text
    await club.wait(DAY)
    assert "Streak: 2 days" in (await take_part(club, club.ana)).text
    assert "Streak: 2 days" in (await take_part(club, club.ana, game="10000")).text
    await club.wait(DAY)
    await club.slash(club.ana, "daily")
    left = await match_of(club, club.ana)
    assert await club.services.series.is_sealed(left)
    # Midnight, and the twelve hours to finish in.
    await club.wait(DAY + 12 * HOUR)
    assert not (await match_of(club, club.ana)).is_open
    assert not await club.services.series.is_sealed(left)
    assert "Streak: 1 day" in (await take_part(club, club.ana)).text
    assert not club.notifications(club.ana)


@pytest.mark.usefixtures("quick_hard")
async def test_it_is_posted_at_the_servers_midnight_with_yesterdays_winners(club):
    page = await club.choose(club.ana, await admin_page(club), "daily-admin:zone", "UTC-5")
    assert "**UTC-5**" in page.text
    await club.choose(club.ana, page, "daily-admin:channel", club.channel)
    for member in (club.ana, club.ben):
        await play(club, member, await club.click(member, club.table, "My game"))
    ana, ben = [(await match_of(club, member)).result.scores[0] for member in (club.ana, club.ben)]
    now = club.env.now().timestamp()
    await club.wait((5 * HOUR - now) % DAY - 60)
    assert len(club.public()) == 1
    await club.wait(120)
    old, new = club.public()
    assert "over" in old.text and not old.labels
    assert "2 finished" in new.text
    assert f"🥇 **{'Ana' if ana >= ben else 'Ben'}** · scored {max(ana, ben):g}" in new.text
    assert not any(club.notifications(member) for member in club.members)

    await erase(club, club.ben)
    assert "Ben" not in club.table.text
    assert await tables_with(club, "Ben", club.ben.id) == set()

    await club.choose(club.ana, page, "daily-admin:channel")
    await club.wait(2 * DAY)
    assert len(club.public()) == 2


@pytest.mark.usefixtures("quick_hard")
async def test_a_zone_moved_back_into_a_day_that_is_over_gives_no_second_try(club):
    await take_part(club, club.ben)
    await club.wait(DAY - club.env.now().timestamp() % DAY + HOUR)
    await club.slash(club.ben, "daily")
    today = await match_of(club, club.ben)
    await club.choose(club.ana, await admin_page(club), "daily-admin:zone", "UTC-5")
    assert (await club.slash(club.ben, "daily")).moves
    assert (await match_of(club, club.ben)).id == today.id


class TestOnBothDatabases:
    @pytest.fixture
    def database_url(self, either_url):
        return either_url

    @pytest.mark.usefixtures("quick_hard")
    async def test_asking_at_the_same_moment_gives_one_series_and_one_try(self, club):
        service, ana = club.commands_of("daily").service, Person(club.ana.id, "Ana")
        found = await asyncio.gather(*(service.today(club.guild.id, "en") for _ in range(4)))
        tries = await asyncio.gather(*(service.match_of(daily, ana) for daily in found))
        assert len({loaded.match.id for loaded in tries}) == 1
        assert len(await rows(club, tables.series)) == len(await rows(club, tables.matches)) == 1

    @pytest.mark.usefixtures("quick_hard")
    async def test_a_removed_servers_challenges_are_purged(self, club):
        await club.choose(club.ana, await admin_page(club), "daily-admin:channel", club.channel)
        await take_part(club, club.ben)
        club.env.backend.remove_guild(club.guild.id)
        await club.wait(30 * DAY + 60)
        assert await tables_with(club, club.guild.id) == set()
        assert await rows(club, tables.daily_entries) == await rows(club, tables.daily_tallies) == []


async def test_a_game_without_equal_luck_is_refused_with_those_that_have_it(club):
    assert "Yams" in (await club.slash(club.ana, "daily", game="chess")).text
    assert await rows(club, tables.series) == []


def test_a_day_on_which_the_clocks_go_back_has_25_hours():
    midnight = Instant(round(datetime(2026, 10, 24, 21, tzinfo=UTC).timestamp() * 1000))
    assert rules.day_at(midnight, "Europe/Bucharest") == date(2026, 10, 25)
    assert rules.end_of(date(2026, 10, 25), "Europe/Bucharest", midnight) - midnight.wall == 25 * HOUR * 1000


async def wait_until(club, hour):
    """The next time that it is so many hours after midnight in UTC."""
    await club.wait((hour * HOUR - club.env.now().timestamp()) % DAY)


@pytest.mark.usefixtures("quick_hard")
async def test_a_try_begun_before_midnight_is_finished_after_it_and_keeps_the_streak(club):
    await spare_pictures(club)
    await wait_until(club, 23.8)
    begun = await club.press_any(club.ana, await club.slash(club.ana, "daily"))
    yesterdays = await match_of(club, club.ana)
    await wait_until(club, 8)
    assert begun.moves and await club.services.series.is_sealed(yesterdays)
    assert "Streak: 1 day" in (await take_part(club, club.ana)).text
    assert (await match_of(club, club.ana)).id == yesterdays.id
    assert "Streak: 2 days" in (await take_part(club, club.ana)).text


@pytest.mark.usefixtures("quick_hard")
async def test_the_luck_is_promised_during_the_day_and_shown_after_it(club):
    await spare_pictures(club)
    during = await club.click(club.ana, await take_part(club, club.ana), "More")
    seed = (await match_of(club, club.ana)).seed
    assert sha256(seed).hexdigest() in during.text and seed.hex() not in during.text
    await club.wait(DAY)
    after = await club.click(club.ana, await club.slash(club.ana, "daily"), "More")
    assert seed.hex() in after.text
    assert (await club.click(club.ana, after, "Download the record")).message.attachments


@pytest.mark.usefixtures("quick_hard")
async def test_an_erasure_gives_no_second_try_and_leaves_no_trace_after_the_day(club):
    await spare_pictures(club)
    await take_part(club, club.ana)
    series_id = (await match_of(club, club.ana)).series.series_id
    await club.services.privacy.erase(club.ana.id)
    assert "your one try" in (await club.slash(club.ana, "daily")).text
    await club.wait(DAY)
    assert (await club.services.series_store.load(series_id)).series.erased == []
    assert (await club.slash(club.ana, "daily")).moves
