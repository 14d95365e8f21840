"""A control's custom id as a typed value, which builds the id and reads it back."""

import re
from collections.abc import Sequence
from typing import ClassVar, Self

import msgspec
from msgspec import Struct

from bot.screens.controls import MENU_ITEMS, Item, Style
from bot.screens.message import Button, Select, chunks, custom_id

PART = "|"
"""Ends the id itself. After it may come a menu's number, or a context."""
ON_TABLE = "table"
"""The context of a table outside a server, which could be taken for a hand."""
_SEAT = re.compile(r"\|@(\d)")
_USE_COUNT = re.compile(r"\|~(\d+)$")


def seat_context(seat: int) -> str:
    """What follows an id on the screen of one of several seats on a phone."""
    return f"{PART}@{seat}"


def renewed(id: str) -> str:
    """Another id with the same meaning, for a menu that has been used."""
    count = _USE_COUNT.search(id)
    return f"{without_use_count(id)}{PART}~{int(count[1]) + 1 if count else 1}"


def without_use_count(id: str) -> str:
    return _USE_COUNT.sub("", id)


def split_id(text: str) -> tuple[str, str, int | None]:
    """A pressed id as the id itself, its context, and the seat whose screen it was on."""
    seat = _SEAT.search(text)
    own, _, context = _SEAT.sub("", without_use_count(text)).partition(PART)
    return own, context, int(seat[1]) if seat else None


class CustomId(Struct, frozen=True):
    """The verb and then the fields, with colons between. Only the last field may hold a colon itself.

    Old messages keep their ids for ever, so a field may only be added: at the end, with `None` as default.
    """

    verb: ClassVar[str]

    def __str__(self) -> str:
        return custom_id(self.verb, *(each for each in msgspec.structs.astuple(self) if each is not None))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an id that has this verb, or raise `msgspec.ValidationError`."""
        names = cls.__struct_fields__
        return msgspec.convert(
            dict(zip(names, text.split(":", len(names))[1:], strict=False)), cls, strict=False
        )

    def button(self, label: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, str(self), style)

    def select(self, placeholder: str, items: Sequence[Item]) -> Select:
        return Select(str(self), placeholder, items)

    def selects(self, placeholder: str, items: Sequence[Item]) -> list[Select]:
        """As many menus as the items need. All but the first have a number after their id."""
        parts = list(chunks(items, MENU_ITEMS))
        return [
            Select(
                f"{self}{PART}{number}" if number else str(self),
                f"{placeholder} · {part[0].label} … {part[-1].label}" if parts[1:] else placeholder,
                part,
            )
            for number, part in enumerate(parts)
        ]
