"""The members whom an interaction names, as people who can be invited."""

from typing import Any, cast

import discord

from bot.discord_ui.channels import is_private
from bot.discord_ui.transport.request import Request
from bot.matches.people import Person
from games.core.types import Refusal


async def guest_named(request: Request, person_id: int, language: str) -> Person:
    """A member who could accept an invitation to this channel. Their own language is not known yet."""
    if person_id == request.person_id:
        raise Refusal("inviting-self")
    resolved = cast(dict[str, Any], request.interaction.data).get("resolved", {})
    user, member = (resolved.get(kind, {}).get(str(person_id)) for kind in ("users", "members"))
    if user and user.get("bot"):
        raise Refusal("inviting-bot")
    if user and (request.is_without_bot or (member is not None and not is_private(request))):
        name = (member or {}).get("nick") or user.get("global_name") or user["username"]
    else:
        name = (await _fetch(request, person_id)).display_name
    return Person(person_id, name, language)


def call_of(request: Request) -> discord.VoiceChannel | None:
    """The voice channel whose chat this is, if the bot is in its server."""
    guild = request.interaction.guild
    channel = guild.get_channel(request.channel_id) if guild and request.home_id else None
    return channel if isinstance(channel, discord.VoiceChannel) else None


def people_in_call(request: Request, language: str) -> list[Person]:
    members = call.members if (call := call_of(request)) else []
    return [Person(each.id, each.display_name, language) for each in members if not each.bot]


async def _fetch(request: Request, person_id: int) -> discord.Member:
    """Ask Discord for a member, and refuse one who has left or cannot see the channel."""
    guild, channel = request.interaction.guild, request.interaction.channel
    if guild is None or not request.home_id:
        raise Refusal("invite-by-code")
    try:
        member = await guild.fetch_member(person_id)
    except discord.NotFound as error:
        raise Refusal("guest-gone") from error
    # A mention adds somebody to a private thread, so its parent decides.
    home = guild.get_channel(channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id)
    if home and not home.permissions_for(member).view_channel:
        raise Refusal("guest-cannot-see", name=member.display_name)
    return member
