"""Discord's objects, with the fields that its documentation requires."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

EPOCH = 1_420_070_400_000
APPLICATION = 1_000_000_000_000_000_001
"""Also the id of the bot's user."""
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
LONG_AGO = "2020-01-01T00:00:00+00:00"

_serial = count()


def snowflake() -> int:
    return (time.time_ns() // 10**6 - EPOCH) << 22 | next(_serial) % 2**22


def dm_channel_id(user_id: int) -> int:
    return user_id | 1 << 62


@dataclass
class Message:
    id: int
    channel_id: int
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: list[str] = field(default_factory=list)

    @cached_property
    def parts(self) -> list[Json]:
        return flattened(self.components)


def flattened(components: list[Json]) -> list[Json]:
    return [part for each in components for part in (each, *flattened(each.get("components", [])))]


def user(id: int) -> Json:
    name = "Parlour" if id == APPLICATION else f"Player {id % 1000}"
    return {"id": str(id), "username": name, "discriminator": "0", "avatar": None, "bot": id == APPLICATION}


def member(id: int) -> Json:
    return {"user": user(id), "roles": [], "joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0}


def application() -> Json:
    texts = {"id": str(APPLICATION), "name": "Parlour", "description": "", "icon": None, "verify_key": ""}
    return texts | {"bot_public": True, "bot_require_code_grant": False, "owner": user(1), "flags": 0}


def text_channel(id: int) -> Json:
    return {"id": str(id), "type": 0, "name": f"room-{id % 99}", "position": 0, "permission_overwrites": []}


def dm_channel(user_id: int) -> Json:
    return {"id": str(dm_channel_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def guild(id: int) -> Json:
    """A small community's server: twenty channels and ten roles."""
    colours = {"primary_color": 0, "secondary_color": None, "tertiary_color": None}
    return {
        "id": str(id),
        "name": f"Server {id >> 22}",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 40,
        "members": [member(APPLICATION)],
        "channels": [text_channel(id + number) for number in range(1, 21)],
        "roles": [
            {"id": str(id + number), "name": f"Role {number}", "permissions": "0", "colors": colours}
            for number in range(10)
        ],
    }


def message(stored: Message) -> Json:
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "flags": stored.flags,
        "content": stored.content,
        "components": stored.components,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        **{name: [] for name in ("mentions", "mention_roles", "attachments", "embeds")},
    }


def press(id: int, token: str, user_id: int, guild_id: int | None, on: Message, data: Json) -> Json:
    interaction = {
        "id": str(id),
        "token": token,
        "type": 3,
        "version": 1,
        "application_id": str(APPLICATION),
        "app_permissions": str(2**50 - 1),
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
        "channel_id": str(on.channel_id),
        "message": message(on),
        "data": data,
    }
    if guild_id is None:
        return interaction | {"context": 1, "user": user(user_id), "channel": dm_channel(user_id)}
    return interaction | {
        "context": 0,
        "guild_id": str(guild_id),
        "guild_locale": "en-US",
        "member": member(user_id) | {"permissions": "0"},
        "channel": text_channel(on.channel_id),
    }
