"""Our messages as Discord's components."""

from discord import ButtonStyle, ChannelType, Colour, ComponentType

from bot.discord_ui.transport.internals import Json
from bot.screens.controls import MENU_ITEMS, Item
from bot.screens.message import (
    LONGEST_ALT,
    LONGEST_ITEM,
    LONGEST_LABEL,
    LONGEST_PLACEHOLDER,
    Block,
    Button,
    ChannelSelect,
    Download,
    Link,
    MemberSelect,
    Message,
    Picture,
    Select,
    clipped,
)
from rendering import theme

ACCENT = Colour.from_str(theme.WOOD).value
TABLE_CHANNELS = (ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice)


def components_of(message: Message) -> list[Json]:
    blocks = [_component(block) for block in message.blocks]
    return [_part(ComponentType.container, id=message.mark, accent_color=ACCENT, components=blocks)]


def placeholder_of(message: Message) -> list[Json]:
    """What stands under an alert until the message is filled in: a dead button that carries its mark."""
    style, id = ButtonStyle.secondary.value, _classic_mark(message)
    return [_row(_part(ComponentType.button, style=style, label="…", custom_id=id, disabled=True))]


def has_mark(sent: Json, message: Message) -> bool:
    """Whether a message of a channel's history carries the same mark, in any of the three layouts."""
    top = sent.get("components", ())
    marks = [
        *(part.get("id") for part in top),
        *(each.get("custom_id") for part in top for each in part.get("components", ())),
        *(embed.get("url") for embed in sent.get("embeds", ())),
    ]
    return message.mark in marks or _classic_mark(message) in marks


def _classic_mark(message: Message) -> str:
    """Only Components V2 keep an `id`. Elsewhere it is a custom id, or in a release's hand an embed's url."""
    return f"https://discord.com/#{message.mark}"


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
        case MemberSelect():
            return _row(_member_select(block))
        case tuple():
            return _row(*map(_button, block))


def _row(*parts: Json) -> Json:
    return _part(ComponentType.action_row, components=list(parts))


def _button(button: Button | Link) -> Json:
    label = clipped(button.label, LONGEST_LABEL)
    if isinstance(button, Link):
        return _part(ComponentType.button, style=ButtonStyle.link.value, label=label, url=button.url)
    return _part(
        ComponentType.button,
        style=button.style.value,
        label=label,
        custom_id=button.id,
        emoji=_emoji(button.emoji),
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
        default_values=[{"id": str(id), "type": "channel"} for id in select.chosen] or None,
    )


def _member_select(select: MemberSelect) -> Json:
    return _part(
        ComponentType.user_select,
        custom_id=select.id,
        placeholder=select.placeholder,
        min_values=1,
        max_values=select.most,
    )


def _attachment(block: Picture | Download) -> Json:
    return {"url": f"attachment://{block.name}"}


def _emoji(emoji: str | None) -> Json | None:
    return {"name": emoji} if emoji else None


def _part(kind: ComponentType, **fields: object) -> Json:
    return _given(type=kind.value, **fields)


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
