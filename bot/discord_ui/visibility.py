"""Whether the person behind an interaction can see another channel of its server."""

from typing import TypeAlias
from weakref import WeakKeyDictionary

import discord
from cachetools import TTLCache

from bot.discord_ui.transport.request import Request

KEPT_THREADS = 1024
KEPT_SECONDS = 600

Threads: TypeAlias = "TTLCache[int, discord.Thread | None]"
_fetched: WeakKeyDictionary[discord.Client, Threads] = WeakKeyDictionary()


async def can_see_channel(request: Request, channel_id: int) -> bool:
    """A thread goes by its parent, and a private one also by its members. Nobody sees a deleted channel."""
    interaction, member = request.interaction, request.interaction.user
    if channel_id == request.channel_id:
        return True
    if not channel_id or interaction.guild is None or not isinstance(member, discord.Member):
        return False
    guild = interaction.guild
    channel = guild.get_channel_or_thread(channel_id) or await _archived(interaction.client, channel_id)
    if not isinstance(channel, discord.Thread):
        return channel is not None and channel.permissions_for(member).view_channel
    parent = guild.get_channel(channel.parent_id)
    if parent is None or not (permissions := parent.permissions_for(member)).view_channel:
        return False
    return not channel.is_private() or permissions.manage_threads or await _is_in(channel, member)


async def _archived(client: discord.Client, channel_id: int) -> discord.Thread | None:
    """A thread that the gateway has not told us of. Asking costs a call, so the answer is kept a while."""
    known = _fetched.setdefault(client, TTLCache(KEPT_THREADS, KEPT_SECONDS))
    if channel_id in known:
        return known[channel_id]
    try:
        channel = await client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        channel = None
    known[channel_id] = thread = channel if isinstance(channel, discord.Thread) else None
    return thread


async def _is_in(thread: discord.Thread, member: discord.Member) -> bool:
    try:
        await thread.fetch_member(member.id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return True
