"""What one move asks of the database, with all that is delivered for it."""

from collections import Counter
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from bot.storage.match_store import MatchStore
from tests.bot.club import HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")

SYNCHRONOUS_FULL = 2


@contextmanager
def counting():
    counts = Counter()

    def statement(*execution):
        counts["statements"] += 1

    def commit(connection):
        cursor = connection.connection.cursor()
        cursor.execute("PRAGMA synchronous")
        counts["disk waits"] += cursor.fetchone()[0] == SYNCHRONOUS_FULL

    def decode(*arguments, real=MatchStore._decode):
        counts["matches decoded"] += 1
        return real(*arguments)

    listeners = {"before_cursor_execute": statement, "commit": commit}
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(MatchStore, "_decode", decode)
            yield counts
    finally:
        for name, listener in listeners.items():
            event.remove(Engine, name, listener)


async def costs(club, pause, moves):
    """The most that any of some moves costs, once everybody has been asked what is asked only once."""
    most, seats = Counter(), len(await club.seated())
    for number in range(2 * seats + moves):
        await club.wait(pause)
        (mover,) = await club.awaited()
        shown = club.dms(mover)[-1] if (await club.match()).has_hands else club.table
        # Any press may carry the bot's sign of life, which comes once in five seconds.
        await club.slash(mover, "matches")
        with counting() as counts:
            await club.press_any(mover, shown)
        if number >= 2 * seats:
            most |= counts
    return most


async def test_a_live_move_takes_four_statements_and_one_wait_for_the_disk(club):
    await club.start("morris", club.ana, club.ben, pace="live")
    assert await costs(club, 10, 4) == {"statements": 4, "disk waits": 1, "matches decoded": 1}


@pytest.mark.parametrize("matches", [1, 30])
async def test_a_slow_move_takes_six_however_many_matches_its_people_have(club, matches):
    for _ in range(matches):
        await club.start("morris", club.ana, club.ben)
    assert await costs(club, HOUR, 4) == {"statements": 6, "disk waits": 2, "matches decoded": 1}


async def test_a_slow_move_with_hands_takes_seven(club):
    await club.start("ohhell", club.ana, club.ben, club.cleo, quick=False)
    assert await costs(club, HOUR, 3) == {"statements": 7, "disk waits": 2, "matches decoded": 1}
