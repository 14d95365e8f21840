"""Clearing a menu that has been used.

Discord keeps a menu's selection for as long as its id stays the same: a picker sends the earlier choice
again, and the same option cannot be chosen twice. So a used menu gets a new id that means the same.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self, cast

import discord

from bot.discord_ui.transport.internals import Json
from bot.screens.custom_id import renewed, without_use_count
from bot.screens.message import FIRST_MARK, LONGEST_ID

MOVE = "m:"
"""A move's id changes with the move, and must not change before that."""
MEDIA = {
    discord.ComponentType.media_gallery.value,
    discord.ComponentType.thumbnail.value,
    discord.ComponentType.file.value,
}


@dataclass(frozen=True)
class UsedMenu:
    id: str
    values: list[str]

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self | None:
        data = cast(Json, interaction.data or {})
        if "values" not in data or data["custom_id"].startswith(MOVE):
            return None
        return cls(data["custom_id"], data["values"])

    def clear_in(self, components: list[Json]) -> bool:
        """Renew its id in these components. False if they lack it, or mean to show that selection."""
        for part in _parts(components):
            is_same = without_use_count(part.get("custom_id", "")) == without_use_count(self.id)
            if is_same and _shown_as_chosen(part) != set(self.values) and len(renewed(self.id)) <= LONGEST_ID:
                part["custom_id"] = renewed(self.id)
                return True
        return False

    def cleared_copy_of(self, message: discord.Message) -> list[Json] | None:
        """The message's components with this menu cleared, if they can be sent back as they came.

        A table, hand or scoreboard may have changed since the press, so only its owner may draw it.
        """
        components = [cast(Json, each.to_dict()) for each in message.components]
        is_delivered = not message.flags.ephemeral and any(
            each.get("id", 0) >= FIRST_MARK for each in components
        )
        if (
            is_delivered
            or not message.flags.components_v2
            or any(part["type"] in MEDIA for part in _parts(components))
        ):
            return None
        return components if self.clear_in(components) else None


def _parts(components: list[Json]) -> Iterator[Json]:
    for each in components:
        yield each
        yield from _parts(each.get("components", []))


def _shown_as_chosen(menu: Json) -> set[str]:
    options = {each["value"] for each in menu.get("options", ()) if each.get("default")}
    return options | {str(each["id"]) for each in menu.get("default_values", ())}
