"""`KILLS=200 pytest -s tests/bot/process/test_kills.py` is the long run, over all games."""

import asyncio
import os
import signal
from dataclasses import replace
from random import Random

import pytest

from bot.bench.crowd import Crowd
from bot.bench.process import until
from games.registry import BOX
from tests.bot.process import audit
from tests.bot.process.rig import GAMES, PATIENCE, rigged

KILLS = int(os.environ.get("KILLS", "3"))


async def play_and_kill(rig, bot, game_id, rng):
    """Returns the moves whose answer never came. One game a life keeps first drawings few."""
    tables = [each for each in rig.staged if each.game_id == game_id]
    crowd = Crowd(rig.discord, rig.store, tables, rng.random(), hasty=True)
    doomed, goal = bot.process, rng.randint(1, 16)
    playing = asyncio.create_task(crowd.keep_playing(6, lambda: doomed.returncode is not None))
    await until(lambda: len(crowd.moves) >= goal, PATIENCE)
    await asyncio.sleep(rng.uniform(0, 0.1))
    await bot.stop(signal.SIGKILL)
    if rng.random() < 0.5:
        # As if the bot stayed down for some minutes.
        rig.discord.channels.forget_nonces()
    await asyncio.gather(playing, bot.start())
    rig.crowd.moves += crowd.moves
    return [move for move in crowd.moves if not move.press.shown]


async def press_again(rig, move):
    """As anyone would, on the message as they last saw it."""
    rig.crowd.moves.append(again := replace(move, press=await rig.crowd.press(move.before, move.use)))
    return again


async def test_no_kill_loses_repeats_or_changes_a_move(database_url, tmp_path):
    rng, repeats = Random(KILLS), []
    games = tuple(BOX) if len(BOX) <= KILLS else GAMES
    async with rigged(database_url, tmp_path, games=games, tables=24 + 4 * KILLS) as rig, rig.bot() as bot:
        for kills in range(1, KILLS + 1):
            unanswered = await play_and_kill(rig, bot, games[kills % len(games)], rng)
            repeats += await asyncio.gather(*(press_again(rig, move) for move in unanswered))
            if kills % 20 == 0 or kills == KILLS:
                await rig.check_everything()
                stale = sum(not move.is_shown for move in repeats)
                print(f"{kills} kills, {len(rig.made)} moves, {len(repeats)} pressed again, {stale} refused")
        assert repeats
        assert "ERROR" not in bot.log


async def test_the_audit_notices_a_lost_and_a_doubled_move(rig, bot):
    staged = rig.table("yams", "live")
    first, second = await rig.move_in(staged), await rig.move_in(staged)
    await bot.stop(signal.SIGTERM)
    match, log = await rig.match(staged), await rig.store.log(staged.id)
    with pytest.raises(AssertionError, match="applied twice"):
        audit.check_log(match, log, [first])
    with pytest.raises(AssertionError, match="then lost"):
        audit.check_log(second.before, log[: second.before.log_length], rig.crowd.moves)
