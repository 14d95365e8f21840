"""Our messages as the arguments of discord.py's ways to send and edit, with their pictures drawn."""

import io
from collections.abc import Mapping
from typing import Any, TypeAlias

import discord

from bot.discord_ui.transport.internals import RawView, Upload
from bot.discord_ui.transport.layout import components_of, placeholder_of
from bot.discord_ui.transport.tappable import with_tappable_commands
from bot.screens.message import Download, Message, Picture, clipped
from bot.workers.painter import Painter

Arguments: TypeAlias = dict[str, Any]

LONGEST_CONTENT = 2000


class Encoder:
    """A message that `can_wait` has its pictures drawn after those of interactions' answers."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.command_ids: Mapping[str, int] = {}
        """By name, once Discord has said them."""

    async def to_send(self, message: Message, *, can_wait: bool = False) -> Arguments:
        message, files = await self._with_files(message, can_wait)
        view = RawView(components_of(with_tappable_commands(message, self.command_ids)), is_v2=True)
        return {"view": view, "files": files, "allowed_mentions": _mentions(message)}

    async def to_edit(self, message: Message, *, can_wait: bool = False) -> Arguments:
        return as_edit(await self.to_send(message, can_wait=can_wait))

    async def _with_files(self, message: Message, can_wait: bool) -> tuple[Message, list[Upload]]:
        """A message's uploads. A picture that cannot be drawn gives way to its alt text."""
        files = []
        for block in message.blocks:
            if isinstance(block, Download):
                files.append(Upload(io.BytesIO(block.content), block.name))
            elif isinstance(block, Picture):
                drawn = await self._painter.draw(
                    block.draw,
                    key=block.key,
                    can_wait=can_wait and not block.is_timed,
                    is_slow=block.is_slow,
                    owner=block.is_timed,
                )
                if drawn is None:
                    message = message.with_text_for(block)
                else:
                    files.append(Upload(io.BytesIO(drawn), block.name))
        return message, files


def to_ring(message: Message) -> Arguments:
    """The alert alone, as plain content, which is all that a phone shows. The rest follows by an edit."""
    return {
        "content": clipped(message.alert, LONGEST_CONTENT),
        "view": RawView(placeholder_of(message), is_v2=False),
        "allowed_mentions": _mentions(message),
    }


def as_edit(to_send: Arguments) -> Arguments:
    """A message that has rung loses its content as it turns into Components V2, and an old one its embeds."""
    others = {name: value for name, value in to_send.items() if name != "files"}
    return others | {"attachments": to_send["files"], "content": None, "embeds": []}


def _mentions(message: Message) -> discord.AllowedMentions:
    people = [discord.Object(person_id) for person_id in message.mentions]
    return discord.AllowedMentions(everyone=False, users=people, roles=False, replied_user=False)
