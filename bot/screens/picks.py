"""A game's controls as components, and a press on one as the pick that it stands for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.screens import message
from bot.screens.controls import MENU_ITEMS, Button, Control, Draft, Menu, Pick
from bot.screens.message import Block, Select, chunks, rows

DRAFT = "~"
MENU = "#"


def blocks_of(controls: Sequence[Control], stem: str) -> list[Block]:
    """`stem` begins every custom id."""
    blocks: list[Block] = []
    for _, group in groupby(controls, type):
        alike = list(group)
        buttons = [each for each in alike if isinstance(each, Button)]
        blocks += rows(
            message.Button(each.label, f"{stem}:{_text(each.pick)}", each.style, each.emoji)
            for each in buttons
        )
        for menu in alike:
            if not isinstance(menu, Button):
                blocks += _selects(menu, stem, len(blocks))
    return blocks


def _selects(menu: Menu, stem: str, first: int) -> list[Select]:
    items = [replace(item, pick=_text(item.pick)) for item in menu.items]
    parts = list(chunks(items, MENU_ITEMS))
    return [
        Select(
            f"{stem}:{MENU}{number}",
            menu.placeholder
            if len(parts) == 1
            else f"{menu.placeholder} · {part[0].label} … {part[-1].label}",
            part,
        )
        for number, part in enumerate(parts, first)
    ]


def _text(pick: Pick) -> str:
    return DRAFT + pick.text if isinstance(pick, Draft) else pick


def pick_of(tail: str, values: Sequence[str]) -> Pick:
    """`tail` is the custom id after its stem, and `values` are what was chosen in a select."""
    text = values[0] if tail.startswith(MENU) else tail
    return Draft(text.removeprefix(DRAFT)) if text.startswith(DRAFT) else text
