"""Many people press one control at the same moment, through the real process, on both databases."""

import asyncio

import pytest
from sqlalchemy import func, select

from bot.bench.load import delivered
from bot.storage import tables
from bot.storage.series_store import SeriesStore
from bot.storage.settings import SettingsStore
from tests.bot.process.rig import PATIENCE, rigged
from tests.bot.process.users import User, eventually, labelled, moves_on


@pytest.fixture
async def rig(either_url, tmp_path):
    async with rigged(either_url, tmp_path, tables=0) as rig, rig.bot():
        yield rig
        await delivered(rig.database, PATIENCE)
        assert not rig.discord.complaints


async def together(people, message, label):
    """Each presses the message as it stood before the first press."""
    button = labelled(message, label)
    presses = await asyncio.gather(*(each.use(message, button) for each in people))
    assert not any("went wrong" in press.shown.text for press in presses if press.shown)
    return presses


async def lobby_of(rig, game, friends):
    host = User.new(rig.discord)
    await host.command("play", game=game)
    await eventually(lambda: host.channel, "The lobby")
    return host, [host.friend() for _ in range(friends)]


async def matches_in(rig, user):
    return [
        each.match
        for each in await rig.store.open_in_server(user.guild_id)
        if each.posts.channel_id == user.channel_id
    ]


async def series_in(rig, user):
    found = await SeriesStore(rig.database).open_in_server(user.guild_id)
    return [each.series for each in found if each.series.channel_id == user.channel_id]


async def last_match_id(rig):
    return await rig.database.read(lambda each: each.scalar(select(func.max(tables.matches.c.id))))


async def a_table_from_its_lobby_to_its_rematch(rig):
    host, friends = await lobby_of(rig, "morris", 6)
    await together(friends, host.table, "Join")
    (lobby,) = await matches_in(rig, host)
    (guest,) = [each for each in friends if lobby.find_seat(each.id) is not None]
    await together([host] * 3, host.table, "Start")
    table = await eventually(lambda: moves_on(host.table) and host.table, "The table")
    (match,) = await matches_in(rig, host)
    mover = host if match.find_seat(host.id) in match.awaited else guest
    control = moves_on(table)[0]
    values = [option["value"] for option in control.get("options", ())[:1]]
    await asyncio.gather(*(mover.use(table, control, *values) for _ in range(4)))
    assert len(await rig.store.log(match.id)) == 1
    more = (await guest.press(host.table, "More")).shown
    await together([guest] * 2, (await guest.press(more, "Resign")).shown, "Yes, resign")
    await eventually(lambda: labelled(host.table, "Rematch"), "The end")
    await together([host, guest], host.table, "Rematch")
    (rematch,) = await matches_in(rig, host)
    assert {person.id for person in rematch.people.values()} == {host.id, guest.id}


async def twenty_join_side_by_side(rig):
    host, (first, *late) = await lobby_of(rig, "ship", 21)
    await first.press(host.table, "Join")
    before = await last_match_id(rig)
    await host.begin(host.table, "side-by-side")
    presses = await together(late, host.table, "Join")
    assert all(moves_on(press.shown) for press in presses)
    assert len(await matches_in(rig, host)) == 22
    assert await last_match_id(rig) == before + 22


async def joins_cross_the_start(rig):
    host, (first, *late) = await lobby_of(rig, "ship", 5)
    await first.press(host.table, "Join")
    lobby = (await host.choose(host.table, "side-by-side")).shown
    _, presses = await asyncio.gather(host.press(lobby, "Start"), together(late, lobby, "Join"))
    (series,) = await series_in(rig, host)
    # Discord itself drops a press on a button that has been edited away.
    assert all(series.has(each.id) for each, press in zip(late, presses, strict=True) if not press.refused)


async def the_last_guests_accept(rig):
    host, guests = await lobby_of(rig, "ship", 3)
    (picker,) = [part for part in host.table.parts if part.get("custom_id", "").endswith(":invite")]
    await host.use(host.table, picker, *(str(each.id) for each in guests))
    await delivered(rig.database, PATIENCE)
    await host.choose(host.table, "side-by-side")
    await together(guests, host.table, "Accept")
    (series,) = await series_in(rig, host)
    assert len(series.people) == 4


async def a_night_fills(rig):
    host = User.new(rig.discord)
    await host.command("night")
    await eventually(lambda: host.channel, "The scoreboard")
    await together([host.friend() for _ in range(9)], host.table, "Join")
    await together([host] * 2, host.table, "Start")
    (night,) = await series_in(rig, host)
    assert len(night.people) == 6 and night.stage == "choosing"


async def a_daily_opens(rig):
    people = [User.new(rig.discord) for _ in range(5)]
    await asyncio.gather(*(each.command("daily", game="ship") for each in people * 2))
    tries = [await rig.store.open_for(each.id) for each in people]
    assert [len(each) for each in tries] == [1] * 5
    assert len({each.match.series.series_id for (each,) in tries}) == 1


async def two_settings_change(rig):
    manager = User.new(rig.discord)
    rig.discord.interactions.managers.add(manager.id)
    panel = (await manager.command("admin")).shown
    await asyncio.gather(manager.choose(panel, "relaxed"), manager.choose(panel, "ro"))
    settings = await SettingsStore(rig.database).server(manager.guild_id)
    assert (settings.pace, settings.language) == ("relaxed", "ro")


async def test_presses_at_one_moment_have_the_effect_of_presses_in_turn(rig):
    """In one test, since a bot takes longer to start than all of these to run."""
    await a_table_from_its_lobby_to_its_rematch(rig)
    await twenty_join_side_by_side(rig)
    await joins_cross_the_start(rig)
    await the_last_guests_accept(rig)
    await a_night_fills(rig)
    await a_daily_opens(rig)
    await two_settings_change(rig)
