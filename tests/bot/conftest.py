import io
import logging
from itertools import count

import pytest
import simcord
from PIL import Image

from rendering.registry import Commission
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
def blank_pictures(monkeypatch):
    """For tests that look at no pixel. `test_every_game` and the conformance suite draw the real ones."""
    blank = io.BytesIO()
    Image.new("1", (1, 1)).save(blank, "PNG")
    monkeypatch.setattr(Commission, "__call__", lambda commission: blank.getvalue())


@pytest.fixture
async def club(database_url, errors):
    await template.prepare(database_url)
    seeds = count()
    env = simcord.Env(bot_for(database_url, seeds), settle_timeout=25)
    await env.start()
    yield Club(env, database_url, seeds)
    await env.shutdown()
    env.raise_errors()
