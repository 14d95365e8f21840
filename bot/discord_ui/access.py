"""The one rule of who may see a match. What they may do with it is for the match itself to refuse."""

from enum import Enum, auto

from bot.discord_ui.transport.request import Request
from bot.discord_ui.visibility import can_see_channel
from bot.matches.loaded import LoadedMatch
from bot.matches.outbox import Place, installed_server_of


class Role(Enum):
    PLAYER = auto()
    """Has or had a seat, or an invitation. They may look from its servers, and from outside any."""
    MANAGER = auto()
    """Manages the server that it belongs to, and may also move or end it."""
    SPECTATOR = auto()
    """Can see one of its tables, and may ask for a free seat."""
    STRANGER = auto()
    """Is told that no such match exists."""


def is_here(request: Request, loaded: LoadedMatch, place: Place) -> bool:
    """Whether a place is in this channel, or in this server."""
    in_server = installed_server_of(place, loaded.match.guild_id) == request.home_id
    return place.channel_id == request.channel_id or (bool(request.home_id) and in_server)


def is_within_reach(request: Request, loaded: LoadedMatch) -> bool:
    """Whether a player may use their match from here. One server never learns of another's."""
    return not request.home_id or any(is_here(request, loaded, place) for place in loaded.posts.places)


async def role_in(request: Request, loaded: LoadedMatch) -> Role:
    match = loaded.match
    named = [*(each.person.id for each in match.players if each.person), *match.lobby.named_ids]
    if request.person_id in named and is_within_reach(request, loaded):
        return Role.PLAYER
    if not match.can_be_watched:
        return Role.STRANGER
    if request.home_id and request.home_id == match.guild_id and request.interaction.permissions.manage_guild:
        return Role.MANAGER
    for place in loaded.posts.places:
        # A daily challenge that has no channel is the whole server's.
        if is_here(request, loaded, place) and (
            not (match.has_table or place.channel_id) or await can_see_channel(request, place.channel_id)
        ):
            return Role.SPECTATOR
    return Role.STRANGER
