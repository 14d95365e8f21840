"""Keeping a crash loop within Discord's daily limit on new sessions, beyond which it resets the token.

Discord itself is asked for the count, which therefore holds across restarts, processes and wiped disks.
"""

import asyncio
import logging

import discord

from bot.discord_ui.transport.internals import RawCalls

log = logging.getLogger(__name__)


def seconds_to_wait(total: int, remaining: int, seconds_to_reset: float, shards: int) -> float:
    """Half of a day's sessions start at once, and the rest are spread out. A tenth is kept for reconnects."""
    if remaining - shards >= total / 2:
        return 0
    starts_left = (remaining - total // 10) // shards
    return seconds_to_reset / (max(starts_left, 0) + 1)


async def wait_for_a_session(token: str, shards: int) -> None:
    # With a client of its own, since logging the bot in would set its matches' clocks running.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            limit = await RawCalls(client).session_limit(token)
        except discord.HTTPException:
            # Not knowing the count is no reason to keep everybody from playing.
            return
    total, remaining = limit["total"], limit["remaining"]
    if seconds := seconds_to_wait(total, remaining, limit["reset_after"] / 1000, shards):
        log.warning(
            "The bot has connected %s times today, and Discord resets its token after %s. "
            "Waiting %.0f seconds. If it keeps restarting, the log above says why.",
            total - remaining,
            total,
            seconds,
        )
        await asyncio.sleep(seconds)
