"""The bot dies at the worst moment: Discord has taken a new table or hand, and has not said so yet."""

import asyncio
import signal
from collections import Counter

import pytest

from bot.bench.crowd import Crowd
from bot.bench.process import until
from tests.bot.club import SILENT_FLAG
from tests.bot.process.rig import PATIENCE, rigged


@pytest.mark.parametrize("clue", ["history", "nonce"])
async def test_a_message_that_the_bot_never_heard_of_is_taken_up(database_url, tmp_path, clue):
    async with rigged(database_url, tmp_path, games=["chess", "ohhell"]) as rig, rig.bot() as bot:
        channels, killed, rings = rig.discord.channels, asyncio.Event(), Counter()
        rig.crowd = Crowd(rig.discord, rig.store, rig.staged, hasty=True)
        daily = [each for each in rig.staged if each.pace == "daily"]
        waiting, overtaken = daily[:4], daily[4:]

        async def keep_silent(message):
            rings[message.channel_id] += not message.flags & SILENT_FLAG
            await killed.wait()

        def has_two(staged):
            return any(len(channels.history(id)) == 2 for id in staged.channel_ids)

        channels.after_send = keep_silent
        await asyncio.gather(*(rig.hand_over(staged) for staged in daily))
        await until(lambda: all(map(has_two, daily)), PATIENCE)
        # Some move on at once, on the old message or on the new one.
        await asyncio.gather(*(rig.move_in(staged) for staged in overtaken))
        await bot.stop(signal.SIGKILL)
        killed.set()
        if clue == "history":
            channels.forget_nonces()
        else:
            channels.history_is_readable = False
        await bot.start()

        await rig.check_everything()
        assert [sum(rings[id] for id in staged.channel_ids) for staged in waiting] == [1] * len(waiting)
        assert "ERROR" not in bot.log
