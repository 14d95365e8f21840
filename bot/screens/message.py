"""A message, apart from any library. The one place where Discord's limits are checked."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias, TypeVar

from bot.screens.controls import MENU_ITEMS, ROW_BUTTONS, Item, Style
from rendering.registry import Drawing

T = TypeVar("T")

MOST_COMPONENTS = 40
MOST_TEXT = 4000
LONGEST_ID = 100
LONGEST_LABEL = 80
LONGEST_ITEM = 100
LONGEST_PLACEHOLDER = 150
LONGEST_ALT = 1024
FIRST_MARK = 2**29
"""Far above the component ids that Discord hands out itself."""


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    emoji: str | None = None


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Select:
    id: str
    placeholder: str
    items: Sequence[Item]


@dataclass(frozen=True)
class ChannelSelect:
    id: str
    placeholder: str
    chosen: Sequence[int] = ()


@dataclass(frozen=True)
class MemberSelect:
    id: str
    placeholder: str
    most: int = 1


@dataclass(frozen=True)
class Picture:
    alt: str
    draw: Drawing = field(compare=False)
    name: str = "picture.png"
    key: Hashable | None = field(default=None, compare=False)
    """Pictures with equal keys are the same picture, and are drawn once."""
    is_slow: bool = False
    """It takes seconds, so no table may have to wait behind it."""
    is_timed: bool = False
    """A game's clock waits for it, so it takes turns with the answers however many there are."""


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


Row: TypeAlias = tuple[Button | Link, ...]
Block: TypeAlias = str | Picture | Download | Row | Select | ChannelSelect | MemberSelect


class Message:
    """Blocks from top to bottom. Empty ones are left out, and only `mentions` are notified."""

    def __init__(self, *blocks: Block | None, mentions: Sequence[int] = (), alert: str = "") -> None:
        self.blocks = [block for block in blocks if block]
        self.mentions = mentions
        self.alert = alert
        """What a phone shows when the message rings. Lock screens are public, so it holds no secret."""
        self.mark: int | None = None
        """Goes out as a component's id, by which the message can be found in its channel."""
        self.open_hand: tuple[int, int] | None = None
        """Of a hand that is to be kept current if it is shown privately: its match, and its revision."""
        self._check()

    def of_match(self, match_id: int) -> Self:
        self.mark = FIRST_MARK + match_id % FIRST_MARK
        return self

    def of_series(self, series_id: int) -> Self:
        self.mark = 2 * FIRST_MARK + series_id % FIRST_MARK
        return self

    @property
    def text(self) -> str:
        return "\n".join(block for block in self.blocks if isinstance(block, str))

    @property
    def controls(self) -> list[Row | Select | ChannelSelect | MemberSelect]:
        return [block for block in self.blocks if not isinstance(block, str | Picture | Download)]

    def with_text_for(self, picture: Picture) -> "Message":
        """The message with a picture's alt text in its place, as far as that fits."""
        room = MOST_TEXT - length(self.text) - 1
        text = clipped(picture.alt, room) if room > 1 else None
        changed = Message(
            *(text if block is picture else block for block in self.blocks),
            mentions=self.mentions,
            alert=self.alert,
        )
        changed.mark = self.mark
        return changed

    def add_context(self, suffix: str, prefixes: tuple[str, ...] = ("",)) -> Self:
        """Add to each custom id that starts with one of `prefixes`, so that its press tells where it was."""

        def marked(control: Any) -> Any:
            is_marked = hasattr(control, "id") and control.id.startswith(prefixes)
            return replace(control, id=control.id + suffix) if is_marked else control

        self.blocks = [
            tuple(map(marked, each)) if isinstance(each, tuple) else marked(each) for each in self.blocks
        ]
        return self

    def _check(self) -> None:
        rows = [block for block in self.blocks if isinstance(block, tuple)]
        selects = [block for block in self.blocks if isinstance(block, Select | ChannelSelect | MemberSelect)]
        ids = [key.id for row in rows for key in row if isinstance(key, Button)] + [
            select.id for select in selects
        ]
        faults = {
            "too many components": count_components(self.blocks) > MOST_COMPONENTS,
            "too much text": length(self.text) > MOST_TEXT,
            "too many buttons in a row": any(len(row) > ROW_BUTTONS for row in rows),
            "too many choices": any(
                isinstance(each, Select) and len(each.items) > MENU_ITEMS for each in selects
            ),
            "too long a custom id": any(len(id) > LONGEST_ID for id in ids),
            "a custom id twice": len(set(ids)) < len(ids),
        }
        if found := [fault for fault, present in faults.items() if present]:
            raise ValueError(f"Discord would refuse a message with {' and '.join(found)}")


def length(text: str) -> int:
    """The length in UTF-16 units, the stricter of the ways in which Discord may count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def chunks(items: Sequence[T], size: int) -> Iterator[tuple[T, ...]]:
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))


def rows(keys: Iterable[Button | Link | None]) -> list[Row]:
    return list(chunks([key for key in keys if key], ROW_BUTTONS))


def count_components(blocks: Iterable[Block | None]) -> int:
    """The container counts, and so does the row that a select stands in."""
    given = [block for block in blocks if block]
    inner = (
        len(each) if isinstance(each, tuple) else not isinstance(each, str | Picture | Download)
        for each in given
    )
    return 1 + len(given) + sum(inner)


def rows_that_fit(blocks: Iterable[Block | None], buttons: Iterable[Button | Link | None]) -> list[Row]:
    """Rows for the buttons that follow `blocks`. Without room, those before the last two go first."""
    blocks, kept = list(blocks), [button for button in buttons if button]
    while kept[2:] and count_components([*blocks, *rows(kept)]) > MOST_COMPONENTS:
        del kept[-3]
    return rows(kept)


def custom_id(verb: str, *arguments: object) -> str:
    return ":".join(map(str, (verb, *arguments)))


def timestamp(wall: int, style: str = "R") -> str:
    """A time that Discord shows in each reader's own language and time zone."""
    return f"<t:{wall // 1000}:{style}>"
