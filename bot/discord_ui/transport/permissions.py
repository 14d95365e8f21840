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


def lacking_from(bits: int) -> list[str]:
    """The names of the invite's permissions that these bits do not grant."""
    granted = discord.Permissions(bits)
    missing = discord.Permissions(0 if granted.administrator else INVITE_PERMISSIONS.value & ~bits)
    return [
        name.replace("read_messages", "view_channel").replace("_", " ").title() for name, on in missing if on
    ]
