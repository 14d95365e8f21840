"""Our messages made ready for discord.py, with their pictures drawn."""

import asyncio
import io
from collections.abc import Hashable
from contextlib import aclosing, nullcontext
from typing import Any

import discord
from cachetools import LRUCache

from bot.discord_ui.layout import Layout
from bot.painter import Painter
from bot.screens.message import Download, Message, Picture


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py's would tie the buffer to itself, and sent pictures would wait for the collector."""


class Studio:
    """Draws pictures off the event loop, and keeps the latest for a table that is reposted."""

    def __init__(self) -> None:
        self._recent: LRUCache[Hashable, bytes] = LRUCache(2 * 2**20, getsizeof=len)
        self._painters: list[Painter] = []
        self._unhurried = asyncio.Semaphore(2)

    def hire(self, painters: int) -> None:
        """Draw in so many processes, which then hold all the sprites. Until then, threads draw."""
        self._painters = [Painter() for _ in range(painters)]
        self._unhurried = asyncio.Semaphore(2 * painters)

    async def close(self) -> None:
        painters, self._painters = self._painters, []
        for painter in painters:
            await painter.aclose()

    async def _drawn(self, picture: Picture, can_wait: bool) -> bytes:
        if (content := self._recent.get(picture.key)) is None:
            async with self._unhurried if can_wait else nullcontext():
                content = await self._draw(picture)
            if picture.key is not None:
                self._recent[picture.key] = content
        return content

    async def _draw(self, picture: Picture) -> bytes:
        content = b""
        if self._painters and picture.is_slow:
            async with aclosing(Painter()) as painter:
                content = await painter.draw(picture.draw)
        elif self._painters:
            content = await min(self._painters, key=lambda painter: len(painter.queue)).draw(picture.draw)
        return content or await asyncio.to_thread(picture.draw)

    async def to_send(self, message: Message, *, can_wait: bool = False) -> dict[str, Any]:
        """The arguments of any of discord.py's ways to send a message.

        Pictures that `can_wait` go to the painters a few at a time, so an answer's never queues behind many.
        """
        files = []
        for block in message.blocks:
            if isinstance(block, Picture | Download):
                content = await self._drawn(block, can_wait) if isinstance(block, Picture) else block.content
                files.append(_Upload(io.BytesIO(content), block.name))
        people = [discord.Object(person_id) for person_id in message.mentions]
        mentions = discord.AllowedMentions(everyone=False, users=people, roles=False, replied_user=False)
        return {"view": Layout(message), "files": files, "allowed_mentions": mentions}

    async def to_edit(self, message: Message, *, can_wait: bool = False) -> dict[str, Any]:
        arguments = await self.to_send(message, can_wait=can_wait)
        arguments["attachments"] = arguments.pop("files")
        return arguments
