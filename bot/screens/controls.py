"""The controls that a game offers. The table and the hand turn them into a message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import combinations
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


@dataclass(frozen=True)
class MultiMenu:
    """Pick several at once. The action is `prefix` followed by the items' picks, sorted."""

    placeholder: str
    prefix: str
    items: Sequence[Item]
    fewest: int = 1
    most: int | None = None


Control: TypeAlias = Button | Menu | MultiMenu
"""Buttons that follow one another share rows."""


def picks_of(control: Control) -> Iterator[Pick]:
    """Everything that one use of a control can send."""
    match control:
        case Button():
            yield control.pick
        case Menu():
            yield from (item.pick for item in control.items)
        case MultiMenu():
            parts = sorted(str(item.pick) for item in control.items)
            for count in range(control.fewest, (control.most or len(parts)) + 1):
                yield from (control.prefix + "".join(chosen) for chosen in combinations(parts, count))
