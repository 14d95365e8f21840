"""Our messages as Discord's components."""

from typing import Any, TypeAlias

from discord import ButtonStyle, ChannelType, Colour, ComponentType, ui

from bot.screens.controls import MENU_ITEMS, Item
from bot.screens.message import (
    LONGEST_ALT,
    LONGEST_ITEM,
    LONGEST_LABEL,
    LONGEST_PLACEHOLDER,
    Block,
    ChannelSelect,
    Download,
    Key,
    Link,
    Message,
    Picture,
    Select,
    clipped,
)
from rendering import theme

Json: TypeAlias = dict[str, Any]

ACCENT = Colour.from_str(theme.WOOD).value
TABLE_CHANNELS = (ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice)


class Layout(ui.LayoutView):
    """Goes straight to JSON. discord.py's own items are slow to build, and would only be thrown away."""

    def __init__(self, message: Message) -> None:
        super().__init__(timeout=None)
        self._message = message
        # A stopped view is not kept in memory; presses come back through `routing.Pressed`.
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Json]:
        return components_of(self._message)


def components_of(message: Message) -> list[Json]:
    blocks = [_component(block) for block in message.blocks]
    return [_part(ComponentType.container, id=message.mark, accent_color=ACCENT, components=blocks)]


def _component(block: Block) -> Json:
    match block:
        case str():
            return _part(ComponentType.text_display, content=block)
        case Picture():
            item = _given(media=_attachment(block), description=clipped(block.alt, LONGEST_ALT) or None)
            return _part(ComponentType.media_gallery, items=[item])
        case Download():
            return _part(ComponentType.file, file=_attachment(block))
        case Select():
            return _row(_select(block))
        case ChannelSelect():
            return _row(_channel_select(block))
        case tuple():
            return _row(*map(_button, block))


def _row(*parts: Json) -> Json:
    return _part(ComponentType.action_row, components=list(parts))


def _button(key: Key | Link) -> Json:
    label = clipped(key.label, LONGEST_LABEL)
    if isinstance(key, Link):
        return _part(ComponentType.button, style=ButtonStyle.link.value, label=label, url=key.url)
    return _part(
        ComponentType.button, style=key.style.value, label=label, custom_id=key.id, emoji=_emoji(key.emoji)
    )


def _select(select: Select) -> Json:
    return _part(
        ComponentType.string_select,
        custom_id=select.id,
        placeholder=clipped(select.placeholder, LONGEST_PLACEHOLDER),
        min_values=1,
        max_values=1,
        options=[_option(item) for item in select.items],
    )


def _option(item: Item) -> Json:
    return _given(
        label=clipped(item.label, LONGEST_ITEM),
        value=str(item.pick),
        description=clipped(item.description, LONGEST_ITEM) if item.description else None,
        emoji=_emoji(item.emoji),
        default=item.chosen,
    )


def _channel_select(select: ChannelSelect) -> Json:
    return _part(
        ComponentType.channel_select,
        custom_id=select.id,
        placeholder=select.placeholder,
        channel_types=[kind.value for kind in TABLE_CHANNELS],
        min_values=0,
        max_values=MENU_ITEMS,
        default_values=[{"id": id, "type": "channel"} for id in select.chosen] or None,
    )


def _attachment(block: Picture | Download) -> Json:
    return {"url": f"attachment://{block.name}"}


def _emoji(emoji: str | None) -> Json | None:
    return {"name": emoji} if emoji else None


def _part(kind: ComponentType, **fields: object) -> Json:
    return _given(type=kind.value, **fields)


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
