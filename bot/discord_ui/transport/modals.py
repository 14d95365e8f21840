"""Our modals as discord.py's, and what comes back from one."""

from typing import Any, cast

import discord
from discord import ui

from bot.screens.message import clipped
from bot.screens.modal import LONGEST_CAPTION, LONGEST_NOTE, Modal


def modal_of(modal: Modal, custom_id: str) -> ui.Modal:
    built = ui.Modal(title=clipped(modal.title, LONGEST_CAPTION), custom_id=custom_id)
    for field in modal.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            default=field.value or None,
            required=field.required,
            max_length=field.longest,
        )
        note = clipped(field.note, LONGEST_NOTE) or None
        built.add_item(ui.Label(text=clipped(field.label, LONGEST_CAPTION), description=note, component=box))
    # A stopped modal is not kept in memory. What is typed comes back through the router.
    built.stop()
    return built


def typed_in(interaction: discord.Interaction) -> dict[str, str]:
    labels = cast(dict[str, Any], interaction.data or {}).get("components", ())
    return {each["component"]["custom_id"]: each["component"]["value"] for each in labels}
