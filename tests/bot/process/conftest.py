import sys

import pytest

from tests.bot.process.rig import rigged

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def database_url(tmp_path):
    """Also here, so that these tests run without SimCord, which the conftest above needs."""
    return f"sqlite:///{tmp_path / 'parlour.db'}"


@pytest.fixture
async def rig(database_url, tmp_path):
    async with rigged(database_url, tmp_path) as rig:
        yield rig


@pytest.fixture
async def bot(rig):
    async with rig.bot() as bot:
        yield bot
