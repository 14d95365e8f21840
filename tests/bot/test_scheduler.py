import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

from bot.delivery.scheduler import BUSY_AFTER_PRESS, REST_FACTOR, Due, Scheduler
from bot.delivery.sources import StoredWork
from bot.matches.time import Clock, Instant

LEASE_MS = 20


async def test_a_backlog_starts_job_by_job_and_rests_while_live_work_starts_at_once():
    now, taken = [1], []
    scheduler = Scheduler(
        None, SimpleNamespace(now=lambda: Instant(now[0])), SimpleNamespace(wake=lambda: None), ()
    )

    async def take(at, most):
        taken.append(most)
        now[0] += LEASE_MS
        return [asyncio.sleep(0) for _ in range(most)]

    backlog, live = Due("backlog", 0, 8, take, can_wait=True), Due("live", 0, 8, take)
    scheduler.note_press()
    for due in (backlog, backlog, live, backlog):
        await scheduler._start_if_due(due)
    assert taken == [1, 8]
    for _ in range(REST_FACTOR - 2):
        now[0] += LEASE_MS
        scheduler.note_press()
        await scheduler._start_if_due(backlog)
    assert taken == [1, 8]
    now[0] += LEASE_MS
    await scheduler._start_if_due(backlog)
    assert taken == [1, 8, 1]

    now[0] += BUSY_AFTER_PRESS
    for _ in range(3):
        await scheduler._start_if_due(backlog)
    assert taken == [1, 8, 1, 1, 1, 1], "With nobody pressing, it needs no rest."
    await asyncio.sleep(0.01)


async def test_a_clock_is_put_aside_only_when_it_fails_twice_in_a_row(errors):
    put_aside = AsyncMock()
    queue = SimpleNamespace(name="match", put_aside=put_aside)
    run_clock = AsyncMock(side_effect=[KeyError, None, KeyError, KeyError])
    work = StoredWork(queue, run_clock, None, Clock())
    for expected in (0, 0, 0, 1):
        await work._clock_job(7)
        assert put_aside.await_count == expected
    assert len(errors) == 3
    errors.clear()
