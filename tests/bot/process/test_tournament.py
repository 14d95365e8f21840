"""A tournament against the real `parlour run`. `FULL_SIZE=1` opens a round of 128, and kills more often."""

import asyncio
import os
import re
import signal
import time
from collections import Counter
from itertools import groupby

import pytest
from sqlalchemy import update

from bot.bench.load import delivered
from bot.matches.time import Clock
from bot.storage import tables
from bot.storage.series_store import SeriesStore
from bot.storage.work import LEASE
from tests.bot.process.rig import PATIENCE, rigged
from tests.bot.process.users import User, eventually, labelled

FULL_SIZE = bool(os.environ.get("FULL_SIZE"))


@pytest.fixture
async def rig(database_url, tmp_path):
    async with rigged(database_url, tmp_path, games=("yams",), tables=3) as rig:
        yield rig


def board_of(user):
    return next((each for each in reversed(user.channel) if "## 🏆" in each.text), None)


async def sign_up(rig, count, **options):
    organiser = User.new(rig.discord)
    await organiser.command("tournament", game="chess", **options)
    board = await eventually(lambda: board_of(organiser), "The board")
    people = [organiser.friend() for _ in range(count)]
    for user in people:
        await user.press(board, "Join")
    return organiser, people


async def open_matches(rig, user):
    return [each for each in await rig.store.open_in_server(user.guild_id) if each.match.series]


async def opened(rig, user, count, round):
    """The matches of a round, once there are so many."""
    async with asyncio.timeout(PATIENCE):
        while True:
            found = [each.match for each in await open_matches(rig, user)]
            if len(found) >= count and all(match.series.number // count == round for match in found):
                return found
            await asyncio.sleep(0.05)


async def progress(rig):
    tournament = (await SeriesStore(rig.database).load(1)).series
    return len(tournament.outcomes), sum(bool(each.match_id) for each in tournament.fixtures)


async def end_leases(rig):
    """Spares the wait for those that the dead process held. Work that is not due stays as it is."""
    soon = Clock().now().wall + LEASE
    async with rig.database.writing() as connection:
        for table in (tables.matches, tables.series):
            await connection.execute(update(table).where(table.c.due_at <= soon).values(due_at=1))


def tables_in(user):
    """How many tables each match has in the channel and in threads."""
    channels = user.discord.channels
    messages = [*user.channel, *(each for thread in channels.threads for each in channels.history(thread))]
    buttons = (labelled(message, "More") for message in messages)
    return Counter(int(re.search(r"\d+", each["custom_id"])[0]) for each in buttons if each)


@pytest.mark.parametrize("pace", ["live", "daily"] if FULL_SIZE else ["live"])
async def test_a_round_opens_within_the_limits_while_a_live_table_moves(rig, bot, pace):
    count = 128 if FULL_SIZE else 12
    organiser, people = await sign_up(rig, count, pace=pace)
    # Its cards turn by themselves, so its table waits in the same queue as the tournament's.
    player = User.new(rig.discord)
    await player.start("ratscrew", computers=1, pace="live")
    await player.press(player.table, "Ready")
    await eventually(lambda: labelled(player.table, "Slap!"), "The first card")
    await organiser.press(board_of(organiser), "Start")
    began, waits, shown = time.monotonic(), [], [player.table.text]
    async with asyncio.timeout(3 * PATIENCE):
        while len(tables_in(organiser)) < count // 2:
            move = await rig.move_in(rig.table("yams", "live"))
            waits.append(move.press.seconds)
            await asyncio.sleep(1)
            shown.append(player.table.text)
    seconds, cards = time.monotonic() - began, len(list(groupby(shown))) - 1
    print(f"{count // 2} tables in {seconds:.0f} s, beside {cards} new cards")
    print(f"The slowest of {len(waits)} live moves took {max(waits):.2f} s. Answers: {rig.discord.statuses}")
    assert cards >= count // 8 - 1
    assert set(tables_in(organiser).values()) == {1}
    assert max(len(user.rings) for user in people) == 1
    assert sum(len(user.rings) for user in people) == count // 2
    assert not rig.discord.statuses[429], bot.log
    assert not rig.discord.complaints
    assert "ERROR" not in bot.log


async def test_kills_as_a_round_turns_open_no_match_twice_and_lose_none(rig, bot):
    boards, rounds = (10, 7) if FULL_SIZE else (2, 2)
    organiser, people = await sign_up(rig, 2 * boards, rounds=rounds)
    by_id, ids = {user.id: user for user in people}, []
    await organiser.press(board_of(organiser), "Start")
    for round in range(rounds):
        matches = await opened(rig, organiser, boards, round)
        assert sorted(person.id for match in matches for person in match.people.values()) == sorted(by_id)
        ids += [match.id for match in matches]
        for match in matches:
            loser = by_id[match.host_id]
            own = (await loser.press(board_of(loser), "My match")).shown
            question = (await loser.press((await loser.press(own, "More")).shown, "Resign")).shown
            await loser.use(question, next(part for part in question.parts if "custom_id" in part))
        # In turn: before the last result is in, once it is, and once the next round has begun to open.
        goal = (0, (round + 1) * boards, min(round + 1, rounds - 1) * boards + 1)[(round + 1) % 3]
        async with asyncio.timeout(PATIENCE):
            while (await progress(rig))[(round + 1) % 3 // 2] < goal:  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        await bot.stop(signal.SIGKILL)
        print("Killed with {} results in and {} matches opened".format(*await progress(rig)))
        await end_leases(rig)
        await bot.start()
    await eventually(lambda: "Final standings" in getattr(board_of(organiser), "text", ""), "The end")
    await delivered(rig.database, PATIENCE)
    fixtures = (await SeriesStore(rig.database).load(1)).series.fixtures
    assert sorted(each.match_id for each in fixtures) == sorted(ids)
    assert [each.places for each in fixtures] == [(2, 1)] * boards * rounds
    assert {len(await rig.store.ids_naming(user.id)) for user in people} == {rounds}
    assert "ERROR" not in bot.log
