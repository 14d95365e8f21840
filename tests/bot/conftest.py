import logging
from itertools import count

import pytest
import simcord

from tests.bot import template
from tests.bot.club import Club, bot_for


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'parlour.db'}"


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@pytest.fixture
def errors():
    """What the bot has logged as errors. A test that expects some takes them out."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.logged
    logging.getLogger().removeHandler(handler)
    assert not handler.logged, "\n".join(handler.logged)


@pytest.fixture
async def club(database_url, errors):
    await template.prepare(database_url)
    seeds = count()
    env = simcord.Env(bot_for(database_url, seeds), settle_timeout=25)
    await env.start()
    yield Club(env, database_url, seeds)
    await env.shutdown()
    env.raise_errors()
