"""The controls that a game offers. The table and the hand turn them into a message."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from games.core.types import Action

ROW_BUTTONS = 5
MENU_ITEMS = 25


@dataclass(frozen=True)
class Draft:
    """Part of a move. Picking it commits nothing: the screen is shown again with this as its draft."""

    text: str


Pick: TypeAlias = Action | Draft


class Style(Enum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


@dataclass(frozen=True)
class Button:
    label: str
    pick: Pick
    style: Style = Style.PRIMARY
    emoji: str | None = None


@dataclass(frozen=True)
class Item:
    label: str
    pick: Pick
    description: str | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    """Pick one. More than 25 items are shown as several menus."""

    placeholder: str
    items: Sequence[Item]


Control: TypeAlias = Button | Menu
"""Buttons that follow one another share rows."""
