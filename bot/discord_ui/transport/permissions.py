"""What the bot asks a server for."""

import discord

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def install_link(application_id: int) -> str:
    """Where a person installs the app for themselves. It needs User Install switched on in the portal."""
    return discord.utils.oauth_url(application_id, scopes=["applications.commands"]) + "&integration_type=1"
