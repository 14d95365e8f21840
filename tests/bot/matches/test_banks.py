"""What a duel's clock charges, with the real delivery and a clock that is moved by hand."""

import io
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import chess.pgn
import pytest

from bot.delivery.deliverer import Deliverer
from bot.delivery.lobby_subject import subject_of
from bot.delivery.messenger import Fault, SendError
from bot.matches import lobby, proposals, seating, turns
from bot.matches.model import Cause, Motion, Phase
from bot.matches.people import Preferences
from bot.matches.time import DAY, HOUR, SECOND
from bot.matches.time_control import TimeControl
from bot.screens.downloads import downloads
from bot.screens.words import Words
from games.core.chance import seed_from
from games.opponents.base import Level
from tests.bot.household import ANA, BEN, GUILD, Household

WHITE, BLACK = 0, 1


class Duel:
    """It is its own messenger, whose every call takes `lag` seconds and then fails with `fault`, if any."""

    def __init__(self, home):
        self.home, self.lag, self.fault, self._ids = home, 0, None, count(1)
        parts = home.parts
        self._deliverer = Deliverer(
            home.store, partial(subject_of, home.service), self, parts.settings, home.clock
        )

    async def _call(self, *arguments):
        self.home.wait(seconds=self.lag)
        if self.fault:
            raise self.fault
        return next(self._ids)

    send = edit = delete = _call

    async def find(self, pending, message):
        return []

    async def has_left(self, guild_id, person_id):
        return False

    async def begin(self, clock="3+2", game_id="chess", computer=None, **options):
        match = lobby.new_lobby(game_id, ANA, guild_id=GUILD, options=options)
        match.set_time_control(TimeControl.parse(clock))
        lobby.assign_seat(match, ANA.id, ANA.id, WHITE)
        if computer:
            lobby.add_computer(match, ANA.id)
            lobby.set_level(match, ANA.id, computer)
        else:
            lobby.join(match, BEN)
        self.id = (await self.home.service.open(match, channel_id=1)).match.id
        await self.change(lambda match, now: lobby.start(match, ANA.id, seed_from(0), now))

    async def match(self):
        return (await self.home.store.load(self.id)).match

    async def seconds_left(self):
        return [each / SECOND for each in (await self.match()).banks.left]

    async def show(self):
        token = next(self._ids)
        assert await self.home.store.work.claim(self.id, token, self.home.clock.now().running)
        await self._deliverer.deliver_claimed(self.id, token)

    async def change(self, change):
        await self.home.service.change(self.id, change)
        await self.show()

    async def press(self, action, *, after=0, under_way=0):
        """Think for `after` seconds. The press then takes `under_way` to reach the bot."""
        self.home.wait(seconds=after)
        match, stamp = await self.match(), self.home.clock.now().wall
        self.home.wait(seconds=under_way)
        await self.home.service.press(self.id, match.people[match.awaited[0]], None, action, stamp)

    async def move(self, action, **timing):
        await self.press(action, **timing)
        await self.show()

    async def wait(self, seconds):
        self.home.wait(seconds=seconds)
        await self.home.parts.deadlines.run(self.id)
        return await self.match()

    async def agree(self, motion):
        for person in (ANA, BEN):
            await self.change(lambda match, now, person=person: _ask_or_agree(match, person, motion, now))


def _ask_or_agree(match, person, motion, now):
    if match.proposal:
        proposals.vote(match, person, match.proposal.version, True, (), now)
    else:
        proposals.propose(match, person, motion, (), now)


@pytest.fixture
async def duel(database_url):
    async with Household(database_url) as home:
        await home.parts.uptime.start()
        home.parts.uptime.promise_sign(None)
        yield Duel(home)


async def test_forty_moves_cost_only_the_thinking_however_slow_discord_is(duel):
    """White thinks for three seconds a move and Black for one."""
    duel.lag = 0.3
    await duel.begin()
    rng = Random(1)
    for ply in range(80):
        match = await duel.match()
        assert match.log_length == ply
        action = rng.choice(match.game.legal(match.state, ply % 2))
        await duel.move(action, after=1 if ply % 2 else 3, under_way=0.3)
    assert await duel.seconds_left() == [180 - 40, 180 + 40]


async def test_a_bank_stands_still_while_a_rate_limit_holds_its_position_back(duel):
    await duel.begin()
    duel.fault = SendError(Fault.RATE_LIMITED, "slow down", 600)
    await duel.move("e2e4", after=10)
    assert (await duel.wait(600)).is_open
    duel.home.wait(seconds=50)
    duel.fault = None
    await duel.show()
    await duel.move("e7e5", after=7)
    assert await duel.seconds_left() == [172, 175]


async def test_a_kill_before_the_position_is_shown_costs_nothing(duel):
    await duel.begin()
    await duel.press("e2e4", after=10)
    # The process that was to show it dies with the claim, and another takes over when that has lapsed.
    await duel.home.store.work.claim(duel.id, 10**6, duel.home.clock.now().running)
    assert (await duel.wait(40)).is_open
    await duel.show()
    await duel.move("e7e5", after=7)
    assert await duel.seconds_left() == [172, 175]


async def test_an_outage_costs_nothing(duel):
    await duel.begin()
    duel.home.wait(hours=1, seconds=10)
    duel.home.clock.downtime += HOUR
    assert (await duel.wait(0)).is_open
    await duel.move("e2e4", after=5)
    assert await duel.seconds_left() == [167, 180]


@pytest.mark.parametrize(("after", "cause", "left"), [(179.9, None, 2.1), (180.1, Cause.FLAG, 0)])
async def test_discords_stamp_decides_whether_a_move_was_in_time(duel, after, cause, left):
    await duel.begin()
    duel.home.wait(seconds=after)
    stamp = duel.home.clock.now().wall
    assert (await duel.wait(1)).is_open
    match = (await duel.home.service.press(duel.id, ANA, None, "e2e4", stamp)).match
    assert (match.cause, match.log_length, (await duel.seconds_left())[WHITE]) == (cause, not cause, left)


@pytest.mark.parametrize(
    ("position", "places"),
    [
        ("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", (1, 1)),
        ("4k1n1/8/8/8/8/8/8/Q3K3 w - - 0 1", (1, 1)),
        ("4k1n1/8/8/8/8/8/P7/4K3 w - - 0 1", (2, 1)),
        ("4k3/p7/8/8/8/8/8/Q3K3 w - - 0 1", (2, 1)),
        ("4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", (1, 2)),
    ],
)
async def test_a_flag_loses_unless_the_other_side_could_never_mate(duel, position, places):
    await duel.begin(position=position)
    match = await duel.wait(183)
    assert (match.cause, match.result.places) == (Cause.FLAG, places)


async def test_a_queued_move_is_free_and_earns_its_increment(duel):
    await duel.begin()
    await duel.change(lambda match, now: turns.queue(match, BEN.id, "e7e5"))
    await duel.move("e2e4", after=10, under_way=1)
    await duel.move("g1f3", after=4)
    assert await duel.seconds_left() == [170, 182]


async def test_a_take_back_puts_both_banks_back(duel):
    await duel.begin()
    for action, seconds in (("e2e4", 10), ("e7e5", 20), ("g1f3", 30), ("b8c6", 40)):
        await duel.move(action, after=seconds)
    duel.home.wait(seconds=50)
    await duel.agree(Motion.TAKE_BACK)
    assert await duel.seconds_left() == [172, 162]
    await duel.move("d2d4", after=3)
    assert await duel.seconds_left() == [171, 162]


async def test_a_pause_stops_the_clock_and_earns_nothing(duel):
    await duel.begin()
    duel.home.wait(seconds=30)
    await duel.agree(Motion.PAUSE)
    assert (await duel.wait(3600)).phase is Phase.PAUSED
    await duel.change(lambda match, now: seating.come_back(match, BEN, now))
    await duel.move("e2e4", after=5)
    assert await duel.seconds_left() == [147, 180]


@pytest.mark.parametrize(("clock", "is_open"), [("3d+12h", True), ("3+2", False)])
async def test_a_holiday_stops_a_slow_clock_only(duel, clock, is_open):
    await duel.begin(clock)
    duel.home.wait(minutes=1)
    now = duel.home.clock.now().running
    away = Preferences(away_from=now, away_until=now + 5 * DAY)
    await duel.change(lambda match, now: seating.follow_preferences(match, ANA.id, away))
    assert (await duel.wait(6 * 86_400)).is_open == is_open
    if is_open:
        await duel.move("e2e4")
        assert await duel.seconds_left() == [2.5 * 86_400 - 60, 3 * 86_400]


async def test_a_computer_keeps_within_its_clock_on_a_machine_that_is_too_slow(duel, monkeypatch):
    levels, choose = [], duel.home.parts.thinker.choose

    async def slowly(question, **options):
        duel.home.wait(seconds=20)
        levels.append(question.level)
        return await choose(replace(question, level=Level.RANDOM), **options)

    monkeypatch.setattr(duel.home.parts.thinker, "choose", slowly)
    await duel.begin("30s+0", "draughts", computer=Level.HARD)
    while len(levels) < 12:
        match = await duel.match()
        await duel.move(match.game.legal(match.state, WHITE)[0])
        await duel.wait(0)
    assert (await duel.match()).is_open
    assert 0 < (await duel.seconds_left())[BLACK] < 30
    assert (levels[0], levels[-1]) == (Level.HARD, Level.NORMAL)


async def written(duel):
    match = await duel.wait(200)
    return downloads(match, await duel.home.store.log(duel.id), Words()).blocks[-1].content.decode()


async def test_pgn_carries_the_control_and_the_times(duel):
    await duel.begin()
    await duel.move("e2e4", after=1.5)
    await duel.move("e7e5", after=62)
    game = chess.pgn.read_game(io.StringIO(await written(duel)))
    assert [game.headers[tag] for tag in ("TimeControl", "Termination", "Result")] == [
        "180+2",
        "time forfeit",
        "0-1",
    ]
    assert [node.clock() for node in game.mainline()] == [180.5, 120]


async def test_pdn_carries_the_control_and_the_times(duel):
    await duel.begin(game_id="draughts")
    await duel.move("32-28", after=1.5)
    await duel.move("17-21", after=62)
    text = await written(duel)
    assert '[TimeControl "180+2"]' in text
    assert "1. 32-28 {[%clk 0:03:00.5]} 17-21 {[%clk 0:02:00]} *" in text
