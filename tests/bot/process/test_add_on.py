"""Pig through the real process. `make add-on` runs this where pip has installed it."""

from importlib.metadata import distributions

from bot.bench.process import BotProcess
from tests.addons.site import Site
from tests.bot.process.users import User, eventually, labelled, moves_on, stand_in

MOST_PRESSES = 500


async def test_pig_is_played_to_its_end_beside_a_broken_add_on(tmp_path):
    site = Site(tmp_path / "site")
    site.install_pig("broken", {"picture.py": "1 / 0"})
    if not any(distributions(name="parlour-pig")):
        site.install_pig()
    url = f"sqlite:///{tmp_path / 'parlour.db'}"
    async with stand_in() as discord, BotProcess(discord, url, tmp_path, PYTHONPATH=site.path) as bot:
        user = User.new(discord)
        await user.start("pig", computers=1)
        for _ in range(MOST_PRESSES):
            await eventually(lambda: moves_on(user.table) or labelled(user.table, "Rematch"), "A turn")
            if labelled(user.table, "Rematch"):
                break
            await user.use(user.table, moves_on(user.table)[-1])
        assert labelled(user.table, "Rematch")
        assert bot.worker_ids
    assert not discord.complaints
    (error,) = [line for line in bot.log.splitlines() if "ERROR" in line or "WARNING" in line]
    assert "parlour-broken is broken" in error
