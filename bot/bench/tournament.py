"""What one result costs late in a round robin: bytes to and from the database, and time on the event loop."""

import asyncio
import gc
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, cast

from sqlalchemy import Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from bot.features.tournament import rounds, rules
from bot.features.tournament.model import System, Tournament
from bot.matches import seating
from bot.matches.model import Match
from bot.matches.people import Pace, Person
from bot.matches.time import DAY, Clock, Instant
from bot.parts import Parts
from bot.screens.series import scoreboard_of
from bot.series.large import work_on
from bot.settings import Settings
from bot.storage.migrating import migrate

FEW, MANY = 8, 128
RESULTS = 8
ROUNDS_LEFT = 6
SERVER, FIRST_ID, ELSEWHERE = 10**18, 10**17, 10**6


async def measure(folder: Path) -> dict[str, Any]:
    few, many = [await _costs(f"sqlite:///{folder / f'{count}.db'}", count) for count in (FEW, MANY)]
    ratios = {f"{name}_ratio": round(many[name] / few[name], 2) for name in ("bytes_read", "bytes_written")}
    return ratios | {
        f"{name}_among_{count}": round(value)
        for count, costs in ((FEW, few), (MANY, many))
        for name, value in costs.items()
    }


def _late_in_a_round_robin(count: int, now: Instant) -> Tournament:
    """With a few rounds to go. Its first open fixtures are yet to get a match; the rest only name one."""
    tournament = Tournament(
        guild_id=SERVER,
        channel_id=SERVER,
        language="en",
        host_id=FIRST_ID,
        pace=Pace.DAILY,
        game_id="chess",
        system=System.ROUND_ROBIN,
        starts_at=now.running,
        round_time=DAY,
    )
    for number in range(count):
        rules.join(tournament, Person(FIRST_ID + number, f"Player {number}"))
    rules.start(tournament, now, quick=False)
    rng, played = Random(0), tournament.last_round - ROUNDS_LEFT
    for number, fixture in enumerate(tournament.fixtures):
        fixture.last_moment = fixture.opens_at = 0
        if fixture.round <= played:
            fixture.last_moment, fixture.match_id = now.running, ELSEWHERE + number
            fixture.places = rng.choice([(1, 2), (2, 1), (1, 1)])
    rounds.go_on(tournament, now)
    for index, (number, fixture) in enumerate(tournament.under_way.items()):
        fixture.opens_at, fixture.match_id = 0, 0 if index < RESULTS else ELSEWHERE + number
    return tournament


async def _costs(url: str, count: int) -> dict[str, float]:
    """The bytes of a result, from the resignation to the next match and the board, and its longest step."""
    parts, steps = Parts(Settings.model_construct(database_url=url), Clock()), list[float]()
    with _counting_bytes() as total:
        try:
            await migrate(parts.database)
            id = (await parts.series.open(_late_in_a_round_robin(count, parts.clock.now()))).series.id
            await parts.series.run_due(id)
            first, *others = [each.match for each in await parts.store.open_in_server(SERVER)]
            # The first has the statements compiled and the words read.
            await _resign(parts, id, first)
            total.clear()
            # As the bot does once it has started.
            gc.freeze()
            watching = asyncio.create_task(_time_steps(steps))
            for match in others:
                await _resign(parts, id, match)
            watching.cancel()
            costs = {name: value / len(others) for name, value in total.items()}
        finally:
            gc.unfreeze()
            await parts.close()
    return costs | {"longest_ms": 1000 * max(steps)}


async def _resign(parts: Parts, series_id: int, match: Match) -> None:
    await parts.matches.change(match.id, lambda own, now: seating.resign(own, own.people[0].id, now))
    await parts.deadlines.run(match.id)
    await parts.series.run_due(series_id)
    loaded = await parts.series_store.load(series_id)
    await work_on(loaded.series, scoreboard_of, loaded.series, loaded.posts, parts.clock.now())


async def _time_steps(steps: list[float]) -> None:
    """Note the CPU time, of all threads, between one turn of the loop and the next."""
    while True:
        before = time.process_time()
        await asyncio.sleep(0)
        steps.append(time.process_time() - before)


@contextmanager
def _counting_bytes() -> Iterator[Counter[str]]:
    cost: Counter[str] = Counter()

    def read(cursor: object, row: tuple[Any, ...]) -> tuple[Any, ...]:
        cost["bytes_read"] += _size(row)
        return row

    def connected(driver: object, record: ConnectionPoolEntry) -> None:
        cast(Any, record.driver_connection).row_factory = read

    def written(connection: object, cursor: object, statement: str, values: object, *more: object) -> None:
        cost["bytes_written"] += _size(values)

    event.listen(Engine, "connect", connected)
    event.listen(Engine, "before_cursor_execute", written)
    try:
        yield cost
    finally:
        event.remove(Engine, "connect", connected)
        event.remove(Engine, "before_cursor_execute", written)


def _size(values: object) -> int:
    if isinstance(values, list | tuple):
        return sum(map(_size, values))
    return len(values) if isinstance(values, bytes | memoryview | str) else 8
