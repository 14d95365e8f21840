"""`parlour export` and `parlour erase`."""

import asyncio
import json
from datetime import UTC, datetime

import pytest

from bot.cli import main
from bot.matches.time import DAY, HOUR, MINUTE
from tests.bot.household import ANA, BEN, Household


@pytest.fixture
def parlour(database_url, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_DATABASE_URL", database_url)

    async def run(*arguments):
        return await asyncio.to_thread(main, list(map(str, arguments))), *capsys.readouterr()

    return run


async def test_a_person_is_exported_and_then_erased_and_the_other_stays(parlour, database_url):
    async with Household(database_url) as home:
        await home.start("chess", ANA, BEN)

    async def names(person):
        return [each["name"] for each in json.loads((await parlour("export", person.id))[1])["matches"]]

    assert await names(ANA) == ["Ana"]
    code, out, _ = await parlour("erase", ANA.id, "--json")
    assert (code, json.loads(out)) == (0, {"id": str(ANA.id), "matches": 1})
    assert (await names(ANA), await names(BEN)) == ([], ["Ben"])


@pytest.mark.parametrize("stopped_for", [0, 5 * HOUR])
async def test_an_erasure_is_made_at_the_bots_running_time_and_hides_no_outage(
    parlour, database_url, stopped_for
):
    async with Household(database_url) as home:
        home.now, installation = datetime.now(UTC), home.parts.installation
        wall = home.clock.now().wall
        await installation.beat(wall - stopped_for - 3 * DAY, None)
        await installation.beat(wall - stopped_for, 0)
        home.clock.downtime = 3 * DAY + stopped_for
        match = await home.start("chess", ANA, BEN)
        home.wait(seconds=-3600)
        match = await home.play(match, match.game.legal(match.state, match.awaited[0])[0])
        await parlour("erase", match.people[match.awaited[0]].id)

        assert await installation.beat(wall, 0) == 3 * DAY + stopped_for
        due = min(filter(None, (await home.store.work.next_times())))
        changed_at = (await home.load(match)).changed_at
        assert max(due, changed_at) - (wall - 3 * DAY - stopped_for) in range(-MINUTE, MINUTE)


@pytest.mark.parametrize("command", ["erase", "export"])
@pytest.mark.parametrize("user", ["Ana", "0", "-5", "12", "9" * 19, "١" * 18, f"<@{ANA.id}>"])
async def test_what_is_no_id_gets_one_line(parlour, command, user):
    code, out, err = await parlour(command, "--", user)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "not a Discord id" in err


async def test_a_missing_database_is_named_and_not_made(parlour, tmp_path):
    code, _, err = await parlour("erase", ANA.id)
    assert (code, "no database" in err, list(tmp_path.iterdir())) == (2, True, [])
