import pytest

from bot.errors import SetupError
from bot.storage.backups import back_up, restore
from tests.bot.household import ANA, BEN, Household


@pytest.fixture
async def saved(either_url, tmp_path):
    """A backup made while its database was in use, and the match that it holds."""
    async with Household(either_url) as home:
        match = await home.play(await home.start("chess", ANA, BEN), "e2e4", "e7e5")
        await back_up(either_url, tmp_path / "backup.db")
        await home.play(match, "g1f3")
    return tmp_path / "backup.db", match


async def test_a_backup_of_either_database_goes_into_either(saved, tmp_path, postgres_server):
    file, match = saved
    assert file.stat().st_mode & 0o077 == 0
    for url in (f"sqlite:///{tmp_path / 'new' / 'parlour.db'}", postgres_server()):
        await restore(url, file, force=False)
        async with Household(url) as home:
            assert await home.load(match) == match
            await home.play(match, "d2d4")
            assert [entry.action for entry in await home.store.log(match.id)] == ["e2e4", "e7e5", "d2d4"]
            assert (await home.start("ludo", ANA, BEN)).id > match.id


async def test_restore_overwrites_only_when_told_to(saved, either_url):
    file, match = saved
    async with Household(either_url) as home:
        with pytest.raises(SetupError, match="--force"):
            await restore(either_url, file, force=False)
        assert (await home.load(match)).log_length == 3
        await restore(either_url, file, force=True)
        assert await home.load(match) == match


async def test_a_damaged_database_is_set_aside_and_not_destroyed(saved, tmp_path):
    damaged = tmp_path / "damaged.db"
    damaged.write_bytes(b"scrambled" * 500)
    with pytest.raises(SetupError, match="--force"):
        await restore(f"sqlite:///{damaged}", saved[0], force=False)
    await restore(f"sqlite:///{damaged}", saved[0], force=True)
    assert (tmp_path / "damaged.db.damaged").read_bytes() == b"scrambled" * 500


async def test_other_files_are_neither_overwritten_nor_restored(database_url, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear all")
    with pytest.raises(SetupError, match="no database"):
        await back_up(database_url, tmp_path / "backup.db")
    async with Household(database_url) as home:
        for file, reason in [
            (letter, "not a Parlour"),
            (home.database.file, "itself"),
            (letter / "x", "Cannot"),
        ]:
            with pytest.raises(SetupError, match=reason):
                await back_up(database_url, file)
    with pytest.raises(SetupError, match="not a Parlour backup"):
        await restore(database_url, letter, force=True)
    assert letter.read_text() == "Dear all"
