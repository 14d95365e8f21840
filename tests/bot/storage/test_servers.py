"""Purging the servers that have removed the bot."""

import pytest

from bot.storage import servers
from bot.storage.servers import RemovedServers
from bot.storage.settings import SettingsStore
from tests.bot.household import ANA, BEN, GUILD, Household


@pytest.fixture
async def home(either_url):
    async with Household(either_url) as household:
        for _ in range(3):
            await household.start("morris", ANA, BEN)
        await SettingsStore(household.database).set_removed(GUILD, household.clock.now().wall)
        household.wait(days=31)
        yield household


async def test_nothing_goes_before_the_roll_or_from_another_process_or_after_a_return(home):
    removals = RemovedServers(home.database, home.clock)
    assert await removals.purge_some() is None
    await removals.take_roll(set, lambda guild_id: False)
    assert await removals.purge_some() is None
    await removals.take_roll(lambda: {GUILD}, lambda guild_id: True)
    assert await removals.purge_some() is None
    assert await home.store.count_open_in_server(GUILD) == 3


async def test_a_purge_goes_in_small_steps_that_any_later_process_takes_up(home, monkeypatch):
    monkeypatch.setattr(servers, "AT_ONCE", 2)
    for left in (1, 0, 0):
        removals = RemovedServers(home.database, home.clock)
        await removals.take_roll(set, lambda guild_id: True)
        assert await removals.purge_some() <= home.clock.now().running
        assert await home.store.count_open_in_server(GUILD) == left
    assert await removals.purge_some() is None
