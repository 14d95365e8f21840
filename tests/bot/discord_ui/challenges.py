"""Taking part in the daily challenge."""

import pytest

from bot.features.daily import rules
from games.core.comparison import Run
from tests.bot.discord_ui.side_by_side import play


@pytest.fixture
def quick_hard(club, monkeypatch):
    """Ship every day, and 10 miles for `hard` without the seconds that a worker takes to start."""

    in_a_worker = club.services.thinker.run

    async def run(job, **named):
        return Run(True, True, 3, 10) if job.func is rules.run_of_hard else await in_a_worker(job, **named)

    monkeypatch.setattr(rules, "ROTATION", ("ship",))
    monkeypatch.setattr(club.services.thinker, "run", run)


async def take_part(club, member, **options):
    return await play(club, member, await club.slash(member, "daily", **options))
