"""One damaged match beside a sound one, as their players and a manager see them."""

import json

import pytest
from sqlalchemy import event, insert, select

from bot.storage.tables import matches
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.playing import attached
from tests.bot.discord_ui.side_by_side import spare_pictures

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def harm(club, change):
    """Change the stored body of the first match."""
    async with club.services.database.writing() as connection:
        body = await connection.scalar(select(matches.c.body).where(matches.c.id == 1))
        assert change(body) != body
        await connection.execute(matches.update().where(matches.c.id == 1).values(body=change(body)))


async def test_a_snapshot_with_a_renamed_key_is_rebuilt_from_the_log(club):
    await club.start("chess", club.ana, club.ben)
    await club.slash(*await club.awaited(), "move", move="e4")
    await harm(club, lambda body: body.replace(b'"fen"', b'"board"'))
    await club.slash(*await club.awaited(), "move", move="e5")
    assert (await club.match()).state.fen.startswith("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w")


@pytest.mark.parametrize(
    "change",
    [lambda body: body.replace(b'"rules_version":1', b'"rules_version":99'), lambda body: body[:50]],
    ids=["unknown rules", "cut body"],
)
async def test_only_the_damaged_match_fails_and_a_manager_ends_it(club, change):
    await spare_pictures(club)
    await club.start("morris", club.ben, club.cleo)
    broken = club.table
    await club.start("chess", club.ben, club.cleo)
    await harm(club, change)

    assert "#1 is damaged" in (await club.press_any(club.ben, broken)).text
    assert "Chess" in (await club.slash(club.ben, "matches")).text
    assert "Chess" in (await club.slash(club.ben, "board")).text
    await club.slash(*await club.awaited(), "move", move="e4")
    assert (await club.match()).log_length == 1
    export = await club.click(club.ben, await club.slash(club.ben, "privacy"), "Export my data")
    lost, sound = json.loads(await attached(export))["matches"]
    assert (lost["unreadable"], sound["game"]) == (True, "chess")

    listing = await club.click(club.ana, await club.slash(club.ana, "admin"), "List, move or end matches")
    assert sorted(listing.choices("end")) == ["1", "2"]
    question = await club.choose(club.ana, listing, "end", "1")
    assert (await club.confirm(club.ana, question)).choices("end") == ["2"]

    await erase(club, club.ben)
    await club.wait(20)
    assert await tables_with(club, club.ben.id) == set()


async def test_a_servers_language_changes_without_a_look_at_its_matches(club):
    await club.start("chess", club.ana, club.ben)
    database, statements = club.services.database, []
    async with database.writing() as connection:
        row = (await connection.execute(select(matches))).mappings().one()
        await connection.execute(
            insert(matches), [{**row, "id": id, "due_at": None, "show_at": None} for id in range(2, 1001)]
        )
    panel = await club.slash(club.ana, "admin")
    for engine in (database.engine.sync_engine, database._direct):
        event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    await club.choose(club.ana, panel, "admin:language", "ro")
    assert any("INTO servers" in each for each in statements)
    assert not [each for each in statements if "matches" in each]
    assert (await club.services.store.load(1000)).match.language == "ro"
