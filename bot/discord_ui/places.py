"""Whether a table may stand in a channel."""

import discord

from bot.discord_ui.request import Request
from bot.matches.people import ServerSettings
from games.core.types import Refusal

ALWAYS = ("view_channel", "attach_files")
INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def wants_thread(request: Request, settings: ServerSettings) -> bool:
    channel = request.interaction.channel
    return settings.threads and channel is not None and channel.type is discord.ChannelType.text


async def check_place(request: Request, *, opening: bool = False) -> ServerSettings:
    """Refuse a channel that the server has not allowed, or in which the bot lacks a permission."""
    settings = await request.services.directory.server(request.guild_id)
    channel = request.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    homes = (
        {request.channel_id, channel.parent_id}
        if isinstance(channel, discord.Thread)
        else {request.channel_id}
    )
    if settings.channels and not homes & set(settings.channels):
        raise Refusal("channel-not-allowed")

    needed = [*ALWAYS, "send_messages_in_threads" if in_thread else "send_messages"]
    if opening and wants_thread(request, settings):
        needed += ["create_public_threads", "send_messages_in_threads"]
    if missing := [name for name in needed if not getattr(request.interaction.app_permissions, name)]:
        words = await request.words()
        names = words.listing(words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal("permission", permissions=names)
    return settings


def is_private(request: Request) -> bool:
    """Whether some members may be unable to see this channel."""
    channel, guild = request.interaction.channel, request.interaction.guild
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if not isinstance(channel, discord.abc.GuildChannel) or guild is None:
        return True
    hidden = any(overwrite.pair()[1].view_channel for overwrite in channel.overwrites.values())
    return hidden or not guild.default_role.permissions.view_channel


def require_manager(request: Request) -> None:
    if not (request.guild_id and request.interaction.permissions.manage_guild):
        raise Refusal("not-manager")
