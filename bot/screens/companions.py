"""Asking for the name of somebody who will play on a person's phone."""

from collections.abc import Sequence

from bot.matches.companions import LONGEST_NAME
from bot.screens.custom_id import CustomId
from bot.screens.modal import Modal, TextField
from bot.screens.words import Words

NAME = "name"


class AddCompanion(CustomId, frozen=True):
    verb = "companion"
    match_id: int


def name_modal(id: CustomId, remembered: Sequence[str], seated: Sequence[str], words: Words) -> Modal:
    """Its field holds the first of the `remembered` names that is not `seated` yet."""
    offered = [name for name in remembered if name not in seated]
    note = words("companion-earlier", names=", ".join(offered)) if offered else words("companion-note")
    field = TextField(NAME, words("companion-name"), LONGEST_NAME, next(iter(offered), ""), note)
    return Modal(id, words("add-companion"), [field])
