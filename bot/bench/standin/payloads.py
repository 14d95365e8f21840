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
EPHEMERAL, LOADING, SUPPRESS_NOTIFICATIONS, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
ALL_PERMISSIONS, ADMINISTRATOR, MANAGE_THREADS = 2**53 - 1, 1 << 3, 1 << 34
VIEW_CHANNEL, OBFUSCATED = 1 << 10, 1 << 17
_DM_BIT = 1 << 62
LONG_AGO = "2020-01-01T00:00:00+00:00"

_serial = count()


def snowflake() -> int:
    return (time.time_ns() // 10**6 - EPOCH) << 22 | next(_serial) % 2**22


def dm_channel_id(user_id: int) -> int:
    return user_id | _DM_BIT


def recipient_of(channel_id: int) -> int | None:
    """Whose DM this is, if it is one."""
    return channel_id ^ _DM_BIT if channel_id & _DM_BIT else None


@dataclass
class Message:
    id: int
    channel_id: int
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    embeds: list[Json] = field(default_factory=list)

    @cached_property
    def parts(self) -> list[Json]:
        return flattened(self.components)

    @property
    def text(self) -> str:
        """Its content and its text displays, which are where a mention counts."""
        texts = [self.content, *(part.get("content") for part in self.parts)]
        return "\n".join(filter(None, texts))


def flattened(components: list[Json]) -> list[Json]:
    parts = []
    for each in components:
        parts.append(each)
        if "components" in each:
            parts += flattened(each["components"])
        if "accessory" in each:
            parts.append(each["accessory"])
    return parts


def user(id: int) -> Json:
    name = "Parlour" if id == APPLICATION else f"Player {id % 1000}"
    return {"id": str(id), "username": name, "discriminator": "0", "avatar": None, "bot": id == APPLICATION}


def member(id: int) -> Json:
    return {"user": user(id), "roles": [], "joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0}


def text_channel(id: int) -> Json:
    return {"id": str(id), "type": 0, "name": f"room-{id % 99}", "position": 0, "permission_overwrites": []}


def hidden_channel(id: int, kind: int, guild_id: int) -> Json:
    """A channel that the bot may not see: without its own fields, and with a false deny for everyone."""
    deny = {"id": str(guild_id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
    disguise = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [deny]}
    return {
        "id": str(id),
        "type": kind,
        "guild_id": str(guild_id),
        "position": 0,
        "parent_id": None,
    } | disguise


def thread(id: int, parent_id: int) -> Json:
    metadata = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": LONG_AGO}
    return text_channel(id) | {
        "type": 11,
        "parent_id": str(parent_id),
        "owner_id": str(APPLICATION),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def dm_channel(user_id: int) -> Json:
    return {"id": str(dm_channel_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def group_dm(id: int) -> Json:
    return {"id": str(id), "type": 3, "name": None, "icon": None, "owner_id": "1", "recipients": []}


def guild(id: int) -> Json:
    """A small community's server: twenty channels and ten roles."""
    granted = str(VIEW_CHANNEL)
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
            {"id": str(id + number), "name": f"Role {number}", "permissions": granted, "colors": colours}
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
        "embeds": stored.embeds,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        **{name: [] for name in ("mentions", "mention_roles", "attachments")},
    }


def interaction(user_id: int, guild_id: int | None, channel: Json, permissions: int) -> Json:
    """What all kinds have in common. `permissions` are the member's."""
    common = {
        "id": str(snowflake()),
        "version": 1,
        "application_id": str(APPLICATION),
        "app_permissions": str(ALL_PERMISSIONS),
        "authorizing_integration_owners": {"0": str(guild_id or 0)},
        "attachment_size_limit": 10 * 2**20,
        "channel_id": channel["id"],
        "channel": channel,
    }
    if guild_id is None:
        return common | {"context": 1, "user": user(user_id)}
    return common | {
        "context": 0,
        "guild_id": str(guild_id),
        "guild": {"id": str(guild_id), "locale": "en-US", "features": []},
        "guild_locale": "en-US",
        "member": member(user_id) | {"permissions": str(permissions)},
    }
