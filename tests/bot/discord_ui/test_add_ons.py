"""An add-on's game in the bot: while it is installed, while it is gone, and when it is back."""

import sys

import pytest

from bot.matches.model import Phase
from bot.matches.time import DAY, SECOND
from tests.addons.site import Site
from tests.bot.discord_ui import nights
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.playing import duel, resigned
from tests.bot.discord_ui.tournaments import Event

pytestmark = pytest.mark.usefixtures("blank_pictures")

KNOW_THE_GAMES = (
    "games.addons",
    "games.registry",
    "bot.matches.ratings",
    "bot.screens.game_names",
    "bot.screens.locales",
    "bot.screens.words",
)
MONTH = 30 * DAY // SECOND


def forget_the_games():
    """As a new process would."""
    for module in KNOW_THE_GAMES:
        for each in vars(sys.modules[module]).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
    for name in [name for name in sys.modules if name.startswith("parlour_pig")]:
        del sys.modules[name]


class Pig:
    def __init__(self, club, site):
        self.club, self.site = club, site

    async def install(self):
        self.site.install_pig()
        await self._restart()

    async def remove(self):
        self.site.uninstall("parlour_pig")
        await self._restart()

    async def _restart(self):
        sys.path_importer_cache.clear()
        forget_the_games()
        await self.club.restart()


@pytest.fixture
async def pig(club, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    pig = Pig(club, Site(tmp_path))
    await pig.install()
    yield pig
    monkeypatch.undo()
    forget_the_games()


async def test_it_is_in_the_box_has_rules_and_teaches_itself(club, pig):
    assert "421 · Pig" in (await club.slash(club.ana, "play")).text
    assert "bank 50 wins" in (await club.slash(club.ana, "rules", game="purcel")).text
    assert "first to bank 50 points" in (await club.slash(club.ana, "learn", game="greedy pig")).text


async def test_a_match_waits_for_its_game_and_then_plays_on(club, pig):
    await duel(club, "pig")
    await club.move()
    (mover,), before = await club.awaited(), await club.services.store.log(1)
    await pig.remove()
    assert "Paused" in club.table.text
    assert not club.table.labels
    await club.wait(MONTH)
    await pig.install()
    after = await club.match()
    assert after.phase is Phase.PLAYING
    assert (await club.services.store.log(1))[: len(before)] == before != []
    assert all(player.is_here and not player.clock.missed for player in after.players)
    assert club.table.moves
    assert (await club.play_out()).result
    assert "Pig" in (await club.slash(mover, "stats")).text
    assert "Pig" in (await club.click(mover, club.table, "Review")).text


async def test_without_the_game_the_rest_of_the_bot_works(club, pig):
    await resigned(club, "pig", club.ana, club.ben)
    finished = club.table
    await nights.gather(club, club.ana, club.ben)
    await nights.pick(club, club.ana, "pig")
    await pig.remove()
    assert "not installed" in (await club.click(club.ana, finished, "Rematch")).text
    for command in ("stats", "history", "leaderboard", "matches", "next", "play"):
        assert (await club.slash(club.ana, command)).text
    await resigned(club, "chess", club.ana, club.ben)
    assert "Rematch" in club.table.labels


async def test_a_tournament_loses_no_time(club, pig):
    event = Event(club)
    await event.start(club.members, "pig")
    before, *_ = await event.matches()
    await pig.remove()
    await club.wait(MONTH)
    await pig.install()
    await club.wait(2 * 3600)
    after, *others = await event.matches()
    assert after.last_moment - before.last_moment >= 30 * DAY
    assert [fixture.match_id for fixture in (await event.stored()).under_way.values()] == [
        after.id,
        *(each.id for each in others),
    ]


async def test_erasing_one_player_keeps_the_match_of_the_others(club, pig):
    await club.start("pig", club.ana, club.ben, club.cleo)
    await pig.remove()
    await erase(club, club.ben)
    assert await tables_with(club, club.ben.id, "Ben") == set()
    await pig.install()
    assert set((await club.seated()).values()) == {club.ana, club.cleo}
    assert (await club.match()).phase is Phase.PLAYING
