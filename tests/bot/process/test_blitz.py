"""A blitz game on the real bot, while Discord is slow. `BLITZ_MOVES=40` plays forty moves for each side."""

import asyncio
import os
import time
from itertools import pairwise
from random import Random

from bot.bench.live import LiveTable, measure
from bot.bench.seeding import stage
from bot.matches import lobby
from bot.matches.people import Person
from bot.matches.time import Clock
from bot.matches.time_control import TimeControl
from games.core.chance import seed_from

MOVES = int(os.environ.get("BLITZ_MOVES", "3"))
DELAY_MS = 300


def blitz():
    match = lobby.new_lobby("chess", Person(0, "Player"), guild_id=0)
    match.set_time_control(TimeControl.parse("3+2"))
    lobby.join(match, Person(1, "Player"))
    lobby.start(match, 0, seed_from("blitz"), Clock().now())
    return match


def quiet_moves(match):
    """Those after which the game goes on, and the reply is not forced."""
    game, (seat,) = match.game, match.awaited
    after = {each: game.play(match.state, seat, each, None).state for each in game.legal(match.state, seat)}
    return [each for each, state in after.items() if not (game.result(state) or game.forced(state))]


async def test_neither_bank_pays_for_a_slow_discord(rig, bot):
    """A move is timed from outside: from the arrival of each screen until the press on it is sent."""
    (staged,) = await stage(rig.database, rig.discord, [blitz()])
    table, respond, press = (
        LiveTable(rig.discord, rig.database, staged),
        rig.discord._respond,
        rig.discord.interactions.press,
    )
    presses = []

    async def slowly(request, handler):
        await asyncio.sleep(DELAY_MS / 1000)
        return await respond(request, handler)

    async def timed(*arguments):
        presses.append(await press(*arguments))
        return presses[-1]

    rig.discord._respond, rig.discord.interactions.press = slowly, timed
    await table.move("e2e4")
    charged, taken, began = [0, 0], [0, 0], time.perf_counter()
    while (before := await table.match()).log_length < 2 * MOVES:
        (seat,), last = before.awaited, len(presses) - 1
        await table.move(Random(before.log_length).choice(quiet_moves(before)))
        reading = (await table.match()).banks.readings[before.log_length]
        cost = before.banks.left[seat] + 2000 - reading.left
        took = 1000 * sum(new.at - old.at - old.seconds for old, new in pairwise(presses[last:]))
        # Both are cut to whole milliseconds, by different clocks.
        assert cost <= took + 5
        charged[seat], taken[seat] = charged[seat] + cost, taken[seat] + round(took)
    assert all(charged)
    assert min(each.seconds for each in presses) >= DELAY_MS / 1000
    print(f"In {time.perf_counter() - began:.1f} s the players took {taken} ms, and paid {charged}")


async def test_the_benchmark_counts_one_press_for_a_card(tmp_path):
    figures = await measure(tmp_path, ["whistiti", "goose"], 2)
    assert figures["whistiti"]["calls_per_move"] == 1
    assert figures["whistiti"]["presses_per_decision"] == 1
    assert figures["goose"] == {"presses_per_decision": None, "calls_per_move": 0}
