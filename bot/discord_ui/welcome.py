"""Greeting a server that has added the bot."""

import logging

import discord

from bot.delivery.messenger import Messenger, SendError
from bot.matches.outbox import NO_REVISION, PendingSend
from bot.screens.welcome import welcome
from bot.screens.words import Words, language_of
from bot.services.servers import ServerService

log = logging.getLogger(__name__)


async def greet(guild: discord.Guild, messenger: Messenger, servers: ServerService) -> None:
    """Post the welcome, unless the server has had it or has no channel for it."""
    channel = _channel_for_welcome(guild)
    if channel is None or not await servers.take_welcome(guild.id):
        return
    # Two at the same moment share a nonce.
    message = welcome(Words(language_of(guild.preferred_locale)))
    try:
        await messenger.send(PendingSend(channel.id, NO_REVISION, 0, calls=("welcome",)), message)
    except SendError as error:
        log.info("Server %s got no welcome (%s)", guild.id, error)


def _channel_for_welcome(guild: discord.Guild) -> discord.TextChannel | None:
    """Of those where the bot may post: one where everyone may too, and then the server's own for joins."""

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel.permissions_for(guild.default_role).send_messages, channel == guild.system_channel

    allowed = [each for each in guild.text_channels if each.permissions_for(guild.me).send_messages]
    return max(allowed, key=rank, default=None)
