"""Our messages as discord.py's components and files."""

import asyncio
import io
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import Any

import discord
from cachetools import LRUCache
from discord import ui

from bot.painter import Painter
from bot.screens.controls import MENU_ITEMS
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
from rendering.registry import Commission

ACCENT = discord.Colour.from_str(theme.WOOD)
TABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.forum,
    discord.ChannelType.voice,
]


class Studio:
    """Draws pictures off the event loop, and keeps the latest for a table that is reposted."""

    def __init__(self) -> None:
        self._recent: LRUCache[Hashable, bytes] = LRUCache(2 * 2**20, getsizeof=len)
        self._painters: list[Painter] = []
        self._unhurried = asyncio.Semaphore(2)

    def hire(self, painters: int) -> None:
        """Draw the games in so many processes. Until then, threads draw them."""
        self._painters = [Painter() for _ in range(painters)]
        self._unhurried = asyncio.Semaphore(2 * painters)

    async def close(self) -> None:
        painters, self._painters = self._painters, []
        for painter in painters:
            await painter.close()

    async def _drawn(self, picture: Picture, can_wait: bool) -> bytes:
        if (content := self._recent.get(picture.key)) is None:
            async with self._unhurried if can_wait else nullcontext():
                content = await self._draw(picture.draw)
            if picture.key is not None:
                self._recent[picture.key] = content
        return content

    async def _draw(self, draw: Callable[[], bytes]) -> bytes:
        if self._painters and isinstance(draw, Commission):
            least_busy = min(self._painters, key=lambda painter: len(painter.queue))
            if content := await least_busy.draw(draw):
                return content
        return await asyncio.to_thread(draw)

    async def to_send(self, message: Message, *, can_wait: bool = False) -> dict[str, Any]:
        """The arguments of any of discord.py's ways to send a message.

        Pictures that `can_wait` go to the painters a few at a time, so an answer's never queues behind many.
        """
        files = []
        for block in message.blocks:
            if isinstance(block, Picture | Download):
                content = await self._drawn(block, can_wait) if isinstance(block, Picture) else block.content
                files.append(discord.File(io.BytesIO(content), block.name))
        people = [discord.Object(person_id) for person_id in message.mentions]
        mentions = discord.AllowedMentions(everyone=False, users=people, roles=False, replied_user=False)
        return {"view": layout_of(message), "files": files, "allowed_mentions": mentions}

    async def to_edit(self, message: Message, *, can_wait: bool = False) -> dict[str, Any]:
        arguments = await self.to_send(message, can_wait=can_wait)
        arguments["attachments"] = arguments.pop("files")
        return arguments


def layout_of(message: Message) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_component, message.blocks), accent_colour=ACCENT, id=message.mark))
    # A stopped view is not kept in memory; presses come back through `routing.Pressed`.
    view.stop()
    return view


def _component(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Picture():
            alt = clipped(block.alt, LONGEST_ALT)
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{block.name}", description=alt))
        case Download():
            return ui.File(f"attachment://{block.name}")
        case Select():
            return ui.ActionRow(_select(block))
        case ChannelSelect():
            return ui.ActionRow(_channel_select(block))
        case tuple():
            return ui.ActionRow(*map(_button, block))


def _button(key: Key | Link) -> ui.Button[Any]:
    label = clipped(key.label, LONGEST_LABEL)
    if isinstance(key, Link):
        return ui.Button(label=label, url=key.url)
    return ui.Button(
        label=label, custom_id=key.id, style=discord.ButtonStyle(key.style.value), emoji=key.emoji
    )


def _select(select: Select) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clipped(item.label, LONGEST_ITEM),
            value=str(item.pick),
            description=item.description and clipped(item.description, LONGEST_ITEM),
            emoji=item.emoji,
            default=item.chosen,
        )
        for item in select.items
    ]
    return ui.Select(
        custom_id=select.id,
        placeholder=clipped(select.placeholder, LONGEST_PLACEHOLDER),
        options=options,
    )


def _channel_select(select: ChannelSelect) -> ui.ChannelSelect[Any]:
    kind = discord.SelectDefaultValueType.channel
    return ui.ChannelSelect(
        custom_id=select.id,
        placeholder=select.placeholder,
        channel_types=TABLE_CHANNELS,
        min_values=0,
        max_values=MENU_ITEMS,
        default_values=[discord.SelectDefaultValue(id=id, type=kind) for id in select.chosen],
    )
