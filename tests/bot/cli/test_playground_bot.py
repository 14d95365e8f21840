import asyncio
import os
import threading
from datetime import timedelta
from unittest.mock import Mock

import simcord

from bot.bench.memory import children
from bot.bench.process import until
from bot.cli.playground import run_playground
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


async def test_the_playground_outlasts_work_that_simcord_gives_up_waiting_for(monkeypatch):
    envs, run, announce, done = [], simcord.run, Mock(), threading.Event()
    monkeypatch.setattr(simcord, "run", lambda bot, **options: envs.append(run(bot, **options)) or envs[0])
    playground = asyncio.create_task(run_playground(None, announce))
    await until(lambda: announce.called or playground.done())
    env = envs[0]._env
    env.settle_timeout, began = 0.05, env.now()
    with env._bot_scope():
        work = asyncio.create_task(asyncio.to_thread(done.wait, 30))
    env.bot.hours_to_skip = 2
    await asyncio.wait([playground], timeout=1)
    env.settle_timeout = 60
    done.set()
    await work
    await until(lambda: env.now() - began >= timedelta(hours=2) or playground.done())
    assert not playground.done()
    playground.cancel()
    await asyncio.wait([playground])
