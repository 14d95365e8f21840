import os
import shutil
from datetime import UTC, datetime

import pytest

from bot.errors import SetupError
from bot.storage import damage
from bot.storage.backups import back_up, restore
from bot.storage.daily_backups import keep_daily_backup
from bot.storage.damage import DamageWatch, damage_in, find_damage
from bot.storage.database import Database
from bot.storage.locking import sole_use
from bot.storage.migrating import migrate
from tests.bot.household import ANA, BEN, Household
from tests.bot.storage.damage import PAGE, execute, zero_a_page


@pytest.fixture
async def database(database_url, caplog):
    """It holds a match, and nothing has it open."""
    caplog.set_level("WARNING", "bot")
    async with Household(database_url) as home:
        await home.play(await home.start("chess", ANA, BEN), "e2e4")
    return Database(database_url)


@pytest.fixture
async def backup(database, database_url, tmp_path):
    await back_up(database_url, tmp_path / "backup.db")
    return tmp_path / "backup.db"


def cut_a_body(file):
    execute(file, "UPDATE matches SET body = substr(body, 1, 50)")


def lose_a_match(file):
    execute(file, "DELETE FROM matches")


def at(day, hour=0):
    return int(datetime(2026, 5, day, hour, tzinfo=UTC).timestamp()) * 1000


def daily(database):
    return sorted(file.name.partition(".daily-")[2] for file in database.file.parent.glob("*.daily-*"))


@pytest.mark.parametrize(
    ("harm", "named", "is_in_a_row"),
    [
        (zero_a_page, "(?i)page|malformed", False),
        (cut_a_body, "matches.body is not JSON where id is 1", True),
        (lose_a_match, "missing row of matches", True),
    ],
)
async def test_damage_is_named_and_the_last_good_backup_mends_it(
    database, database_url, backup, harm, named, is_in_a_row
):
    good = backup.read_bytes()
    assert await find_damage(database) is None
    harm(database.file)
    assert (await find_damage(database)).is_in_a_row == is_in_a_row
    with pytest.raises(SetupError, match=named):
        await back_up(database_url, backup)
    assert backup.read_bytes() == good

    await restore(database_url, backup, force=True)
    assert await find_damage(database) is None
    assert execute(database.file, "SELECT action FROM actions") == [("e2e4",)]


async def test_a_backup_that_lacks_its_end_is_refused(backup, tmp_path):
    size = backup.stat().st_size
    for missing in (1, 2, 512, 1000, PAGE, PAGE + 1):
        os.truncate(backup, size - missing)
        with pytest.raises(SetupError, match="damaged"):
            await restore(f"sqlite:///{tmp_path / 'new.db'}", backup, force=True)
    assert not (tmp_path / "new.db").exists()


async def test_a_backup_of_the_first_schema_is_sound_and_restores(tmp_path):
    old = Database(f"sqlite:///{tmp_path / 'old.db'}")
    await migrate(old, "0001")
    await old.close()
    execute(old.file, "INSERT INTO people (id, preferences) VALUES (7, CAST('{}' AS BLOB))")
    assert damage_in(old.file) is None
    await restore(f"sqlite:///{tmp_path / 'new.db'}", old.file, force=False)
    assert execute(tmp_path / "new.db", "SELECT id FROM people") == [(7,)]


async def test_the_watch_looks_again_only_when_its_answer_is_stale(database, monkeypatch, caplog):
    monkeypatch.setattr(damage, "PATIENCE_SECONDS", 60)
    patient = DamageWatch(database)
    assert await patient.latest() is None
    monkeypatch.setattr(damage, "FRESH_SECONDS", 0)
    monkeypatch.setattr(damage, "REST_PER_SECOND", 0)
    eager = DamageWatch(database)
    assert await eager.latest() is None

    zero_a_page(database.file)
    assert await patient.latest() is None
    assert await eager.latest() and await eager.latest()
    assert caplog.text.count("is damaged") == 1


async def test_one_backup_is_made_a_day_and_three_are_kept(database):
    draft = database.file.with_name(f"{database.file.name}.daily-2026-04-30.draft-x")
    draft.mkdir()
    for day in (1, 2, 3, 4):
        assert await keep_daily_backup(database, at(day, 9)) == at(day + 1)
    assert daily(database) == ["2026-05-02", "2026-05-03", "2026-05-04"]

    execute(database.file, "UPDATE actions SET action = 'd2d4'")
    await keep_daily_backup(database, at(4, 23), days=1)
    (kept,) = database.file.parent.glob("*.daily-*")
    assert execute(kept, "SELECT action FROM actions") == [("e2e4",)]


async def test_damage_never_pushes_out_a_good_daily_backup(database, caplog):
    await keep_daily_backup(database, at(1))
    zero_a_page(database.file)
    assert await keep_daily_backup(database, at(20, 9)) == at(20, 10)
    assert daily(database) == ["2026-05-01"]
    assert "is damaged" in caplog.text


async def test_no_daily_backup_is_made_when_turned_off_or_short_of_room(database, monkeypatch, caplog):
    await keep_daily_backup(database, at(1), days=0)
    nearly_full = shutil.disk_usage(database.file)._replace(free=database.file.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    await keep_daily_backup(database, at(1))
    assert daily(database) == []
    assert "too little room" in caplog.text


async def test_a_file_in_use_refuses_a_second_bot_and_a_restore(database, database_url, backup, tmp_path):
    (tmp_path / "link.db").symlink_to(database.file)
    with sole_use(database):
        with (
            pytest.raises(SetupError, match="Another Parlour"),
            sole_use(Database(f"sqlite:///{tmp_path}/link.db")),
        ):
            pass
        with pytest.raises(SetupError, match="Another Parlour"):
            await restore(database_url, backup, force=True)
        await back_up(database_url, backup)
    await restore(database_url, backup, force=True)
