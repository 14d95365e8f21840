import pytest

from tests.bot.household import Household


@pytest.fixture
async def home(either_url):
    async with Household(either_url) as household:
        yield household
