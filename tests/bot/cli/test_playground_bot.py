import os

import simcord

from bot.bench.memory import children
from bot.cli.playground_bot import PlaygroundBot
from bot.settings import Settings
from bot.workers.thinker import IDLE_SECONDS
from tests.bot.club import Club


async def test_no_worker_is_left_idling_towards_an_end_that_a_press_would_wait_for(tmp_path):
    url, others = f"sqlite:///{tmp_path / 'playground.db'}", set(children(os.getpid()))
    async with simcord.run(
        PlaygroundBot(Settings.model_construct(database_url=url)), settle_timeout=30
    ) as env:
        club = Club(env, url)
        await club.start("morris", club.ana, computers=1)
        await club.more(club.ana, "Hint")
        workers = set(children(os.getpid())) - others
        await club.wait(2 * IDLE_SECONDS)
        assert workers and workers <= set(children(os.getpid()))
