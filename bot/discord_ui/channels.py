"""Whether a table may stand in the channel of an interaction."""

import discord
from msgspec.structs import replace

from bot.discord_ui.transport.permissions import invite_link
from bot.discord_ui.transport.request import Request
from bot.matches.people import ServerSettings
from bot.screens.words import Verbatim
from bot.services.servers import ServerService
from games.core.types import Refusal

ALWAYS = ("view_channel", "attach_files")


def wants_thread(request: Request, settings: ServerSettings) -> bool:
    channel = request.interaction.channel
    return settings.threads and channel is not None and channel.type is discord.ChannelType.text


async def check_channel(request: Request, servers: ServerService, *, opening: bool = False) -> ServerSettings:
    """The server's settings, or a refusal of a channel that is not allowed or lacks a permission."""
    interaction = request.interaction
    if not request.home_id:
        await request.person()
        return ServerSettings()
    settings = await servers.settings(request.guild_id)
    if interaction.client.get_guild(request.guild_id) is None:
        raise Refusal("no-bot", link=Verbatim(invite_link(interaction.application_id)))
    channel = interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    homes = {request.channel_id, getattr(channel, "parent_id", None) if in_thread else None}
    if settings.channels and not homes & set(settings.channels):
        raise Refusal("channel-not-allowed")

    needed = [*ALWAYS, "send_messages_in_threads" if in_thread else "send_messages"]
    if opening and wants_thread(request, settings):
        needed += ["create_public_threads", "send_messages_in_threads"]
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        words = await request.words()
        names = words.listing(words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal("permission", permissions=names)
    if settings.table_language not in (None, language := request.public_language(settings)):
        # The server has changed its language in Discord itself.
        await servers.change(request.guild_id, lambda old: replace(old, table_language=language))
    return settings


def is_private(request: Request) -> bool:
    """Whether some members may be unable to see this channel."""
    channel, guild = request.interaction.channel, request.interaction.guild
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    # A channel that is hidden from the bot is not among its server's.
    if not (isinstance(channel, discord.abc.GuildChannel) and guild and guild.get_channel(channel.id)):
        return True
    hidden = any(overwrite.pair()[1].view_channel for overwrite in channel.overwrites.values())
    return hidden or not guild.default_role.permissions.view_channel


def require_manager(request: Request) -> None:
    if not (request.guild_id and request.interaction.permissions.manage_guild):
        raise Refusal("not-manager")
