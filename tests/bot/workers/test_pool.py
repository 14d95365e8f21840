import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from bot.bench.process import until
from bot.workers import process
from bot.workers.pool import Pool, PoolClosed
from bot.workers.process import WorkerDied, WorkerHung
from tests.bot.workers import jobs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Looks at processes in /proc")


def is_alive(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture(params=[1, 3], ids="depth {}".format)
async def pool(request):
    pool = Pool(1, depth=request.param)
    yield pool
    pool.close()
    await pool.wait_closed()


@pytest.fixture
def done(tmp_path):
    return tmp_path / "done"


@pytest.fixture
def ask(pool, done):
    return lambda text, **how: pool.run(partial(jobs.note, done, text), seconds=60, **how)


async def test_priorities_go_first_and_owners_take_turns(ask, done):
    await asyncio.gather(
        ask("z", priority=1, owner="cora"),
        *(ask(text, owner="ana") for text in "abc"),
        *(ask(text, owner="ben") for text in "12"),
    )
    assert done.read_text() == "a1b2cz"


async def test_equal_keys_are_answered_once_at_the_earlier_turn(ask, done):
    results = await asyncio.gather(ask("a", priority=1), ask("b", priority=1, key=7), ask("b", key=7))
    assert results == [b"a", b"b", b"b"]
    assert done.read_text() == "ba"


async def test_a_caller_who_leaves_does_not_take_the_answer_from_another(ask):
    first, second = (asyncio.create_task(ask("a", key=7)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == b"a"


async def test_a_deadline_does_not_count_the_queue(pool, done):
    long, short = partial(jobs.note, done, "a", 0.7), partial(bytes, 1)
    assert await asyncio.gather(pool.run(long, seconds=60), pool.run(short, seconds=0.6)) == [b"a", b"\0"]


async def test_a_deadline_does_not_count_waiting_for_a_core(pool, done, monkeypatch):
    await pool.run(int, seconds=60)
    monkeypatch.setattr(process, "_seconds_starved", lambda process_id: time.monotonic())
    assert await pool.run(partial(jobs.note, done, "a", 0.3), seconds=0.15) == b"a"


async def test_an_error_a_print_and_ctrl_c_leave_the_worker_running(pool):
    worker = await pool.run(os.getpid, seconds=60)
    with pytest.raises(ValueError, match="queen"):
        await pool.run(partial(jobs.fail, "queen"), seconds=60)
    with pytest.raises(Exception, match="pickle"):
        await pool.run(lambda: 0, seconds=60)
    await pool.run(partial(print, "noise", flush=True), seconds=60)
    os.kill(worker, signal.SIGINT)
    assert await pool.run(os.getpid, seconds=60) == worker


async def test_a_frozen_worker_is_replaced_for_the_next_job(pool):
    worker = await pool.run(os.getpid, seconds=60)
    os.kill(worker, signal.SIGSTOP)
    lost, successor = await asyncio.gather(
        pool.run(os.getpid, seconds=0.05), pool.run(os.getpid, seconds=60), return_exceptions=True
    )
    assert isinstance(lost, WorkerHung)
    assert is_alive(successor) and not is_alive(worker)


async def test_a_worker_that_dies_fails_its_own_job_only(pool, ask):
    lost, after = await asyncio.gather(
        pool.run(partial(os._exit, 1), seconds=60), ask("a"), return_exceptions=True
    )
    assert isinstance(lost, WorkerDied)
    assert after == b"a"


async def test_an_idle_worker_ends_and_another_starts_when_needed():
    pool = Pool(1, idle_seconds=0)
    worker = await pool.run(os.getpid, seconds=60)
    await until(lambda: not is_alive(worker))
    assert await pool.run(os.getpid, seconds=60) != worker
    pool.close()
    await pool.wait_closed()


async def test_closing_ends_a_hung_job_and_those_behind_it(pool, ask, done):
    hung = pool.run(partial(jobs.announce_and_hang, done), seconds=600)
    results = asyncio.gather(hung, ask("a"), return_exceptions=True)
    await until(lambda: done.exists() and done.read_text())
    pool.close()
    await pool.wait_closed()
    assert [type(result) for result in await results] == [PoolClosed, PoolClosed]
    assert not is_alive(done.read_text())


async def test_a_busy_worker_ends_with_a_killed_bot(done):
    program = f"""
import asyncio, functools
from bot.workers.pool import Pool
from tests.bot.workers.jobs import announce_and_hang
asyncio.run(Pool(1).run(functools.partial(announce_and_hang, {str(done)!r}), seconds=600))
"""
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", program)
    await until(lambda: done.exists() and done.read_text())
    bot.kill()
    await bot.wait()
    await until(lambda: not is_alive(done.read_text()), 10)
