"""What a running bot tells its host, who may have nothing but its log."""

import logging
from pathlib import Path

import discord

from bot.discord_ui.transport.checkup import server_limit_warning
from bot.discord_ui.transport.permissions import invite_link
from bot.storage.disks import disk_warning

log = logging.getLogger(__name__)


async def tell_host(
    client: discord.Client, file: Path | None, *, is_new: bool, sees_all_servers: bool
) -> None:
    """Log what needs the host once the bot is connected, and the invite link whenever it is in no server."""
    await client.wait_until_ready()
    assert client.user and client.application_id
    log.info("Running as %s. Servers: %s. Ctrl+C stops it.", client.user, len(client.guilds))
    if file and is_new:
        log.info(
            "Made a new database, %s. If this line comes at every start, the host wipes its disk, and every "
            "match with it: use a lasting volume or PostgreSQL.",
            file,
        )
    for warning in filter(
        None, [disk_warning(file) if file else None, server_limit_warning(client.user, len(client.guilds))]
    ):
        log.warning(warning)
    while sees_all_servers:
        if not client.guilds:
            log.warning("The bot is in no server yet. Invite it with %s", invite_link(client.application_id))
        await client.wait_for("guild_remove")
