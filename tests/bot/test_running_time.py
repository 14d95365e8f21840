import logging
from random import Random

import pytest

from bot.cli.beside import LOOK_EVERY
from bot.delivery.sources import Housekeeping
from bot.delivery.uptime import HEARTBEAT, OUTAGE
from bot.matches.time import DAY, HOUR, MINUTE, SECOND
from bot.storage.database import Database
from tests.bot import template
from tests.bot.machine import Machine, Process

BETWEEN_SIGNS = LOOK_EVERY + HEARTBEAT
STEPS = (-365 * DAY, -2 * HOUR, -3 * SECOND, 3 * SECOND, HOUR, 365 * DAY)


@pytest.fixture
async def machine(database_url):
    await template.prepare(database_url)
    database = Database(database_url)
    yield Machine(database)
    await database.close()


class Troubles:
    """Each ends with the bot able to play. It returns the most usable time that may go uncounted."""

    def __init__(self, machine, bot, rng):
        self.machine, self.bot, self.rng = machine, bot, rng

    def _maybe_step(self):
        self.machine.wall += self.rng.choice((0, self.rng.choice(STEPS)))

    def _pass_unseen(self):
        self.machine.pass_time(self.rng.choice((OUTAGE, 150 * SECOND, 2 * DAY)))
        self._maybe_step()

    async def _maybe_reconnect(self):
        if self.rng.random() < 0.5:
            await self.bot.uptime.disconnect()
            await self.bot.connect()

    async def clock_is_set(self):
        self.machine.wall += self.rng.choice(STEPS)
        return 0

    async def sleep_that_only_the_wall_clock_sees(self):
        self.machine.wall += 2 * DAY
        await self._maybe_reconnect()
        return 0

    async def sleep_that_both_clocks_see(self):
        self._pass_unseen()
        await self._maybe_reconnect()
        return BETWEEN_SIGNS

    async def gateway_is_down(self):
        await self.bot.uptime.disconnect()
        await self.machine.run_for(self.rng.choice((SECOND, HOUR)), self.bot)
        self._maybe_step()
        await self.bot.connect()
        return 0

    async def database_is_down(self):
        self.machine.database_is_up = False
        for _ in range(self.rng.randint(1, 6)):
            await self.machine.run_for(25 * SECOND, self.bot)
            self._maybe_step()
            if self.rng.random() < 0.5:
                assert await self.bot.press() is None
            await self._maybe_reconnect()
        self.machine.database_is_up = True
        return BETWEEN_SIGNS

    async def restart(self):
        await self.bot.stop()
        self._pass_unseen()
        self.bot = await Process(self.machine).start()
        return 0

    async def crash(self):
        await self.bot.kill()
        self._pass_unseen()
        self.bot = await Process(self.machine).start()
        return BETWEEN_SIGNS


@pytest.mark.parametrize("seed", range(8))
async def test_running_time_is_the_time_in_which_a_move_could_be_made(machine, seed):
    rng = Random(seed)
    troubles = Troubles(machine, await Process(machine).start(), rng)
    names = [name for name in vars(Troubles) if not name.startswith("_")]
    before = await troubles.bot.press()
    for name in rng.choices(names, k=30):
        usable = rng.randrange(MINUTE)
        await machine.run_for(usable, troubles.bot)
        unknown = await getattr(troubles, name)()
        if rng.random() < 0.5:
            await machine.run_for(0, troubles.bot)
        after = await troubles.bot.press()
        assert after - before <= usable, f"{name} took time that nobody could use"
        assert after - before >= usable - unknown, f"{name} put the deadlines off by more than it lasted"
        before = after
    await troubles.bot.kill()


@pytest.mark.parametrize("step", STEPS)
async def test_work_falls_due_after_the_time_that_was_left_however_the_clock_is_set(machine, step):
    done = []

    async def each_minute():
        done.append(machine.steady)
        return bot.clock.now().running + MINUTE

    bot = Process(machine, sources=lambda clock: [Housekeeping("test", each_minute, clock)])
    await bot.start()
    for change in (step, -step, 0):
        await machine.run_for(50 * SECOND, bot)
        machine.wall += change
    assert done == [0, MINUTE, 2 * MINUTE]
    assert bot.clock.now().on_the_wall(bot.clock.now().running + HOUR) == machine.wall + HOUR
    await bot.kill()


async def test_the_time_of_several_processes_stops_only_with_the_last(machine):
    first, second = [await Process(machine, shard, 2).start() for shard in range(2)]
    start = await first.press()
    await first.uptime.disconnect()
    await machine.run_for(2 * MINUTE, first, second)
    await first.connect()
    assert await first.press() == await second.press() == start + 2 * MINUTE

    machine.database_is_up = False
    await machine.run_for(10 * MINUTE, first, second)
    machine.database_is_up = True
    assert await first.press() == start + 2 * MINUTE
    machine.pass_time(3 * SECOND)
    assert await second.press() == await first.press() == start + 2 * MINUTE + 3 * SECOND
    for each in (first, second):
        await each.kill()


async def test_the_log_tells_of_an_outage_of_the_database_in_two_lines(machine, caplog):
    caplog.set_level(logging.WARNING, "bot")
    bot = await Process(machine).start()
    machine.database_is_up = False
    for _ in range(6):
        await bot.press()
        await machine.run_for(25 * SECOND, bot)
    machine.database_is_up = True
    await machine.run_for(MINUTE, bot)
    assert [(each.levelno, each.exc_info) for each in caplog.records] == [(logging.WARNING, None)] * 2
    assert bot.uptime.is_running
    await bot.kill()
