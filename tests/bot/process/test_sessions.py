"""Discord resets a token after 1,000 new sessions in a day."""

import signal

import pytest

from bot.discord_ui.transport.sessions import seconds_to_wait
from tests.bot.process.users import bot_for, eventually, stand_in

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 3, 40])
@pytest.mark.parametrize("restart_seconds", [1, 15, 80])
def test_a_crash_loop_never_uses_up_a_days_sessions(shards, restart_seconds):
    now, remaining = 0, 1000
    while (now := now + restart_seconds + seconds_to_wait(1000, remaining, DAY - now, shards)) < DAY:
        remaining -= shards
    assert 0 < remaining < 500


def test_a_few_restarts_wait_for_nothing():
    assert seconds_to_wait(1000, 900, DAY, 40) == 0


async def test_a_bot_that_has_connected_too_often_says_so_waits_and_can_be_stopped(tmp_path):
    async with stand_in() as discord:
        discord.gateway.identifies = 990
        await (bot := bot_for(discord, tmp_path)).launch()
        try:
            await eventually(lambda: discord.gateway.sessions or "990 times" in bot.log, "A warning")
            assert await bot.stop(signal.SIGTERM) == 0
        finally:
            await bot.stop(signal.SIGKILL)
        assert discord.gateway.identifies == 990

        discord.gateway.seconds_to_reset = 0.2
        async with bot_for(discord, tmp_path):
            assert discord.gateway.identifies == 991
