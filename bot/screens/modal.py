"""A pop-up with text fields, apart from any library."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.custom_id import CustomId

LONGEST_CAPTION = 45
"""Of a modal's title, and of a field's label."""
LONGEST_NOTE = 100


@dataclass(frozen=True)
class TextField:
    name: str
    """Its key in `Request.typed`."""
    label: str
    longest: int
    value: str = ""
    note: str = ""
    required: bool = True


@dataclass(frozen=True)
class Modal:
    id: CustomId
    """Sending the modal reaches the handler of this id, as a press would."""
    title: str
    fields: Sequence[TextField]
