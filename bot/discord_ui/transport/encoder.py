"""Our messages as the arguments of discord.py's ways to send and edit, with their pictures drawn."""

import io
from typing import Any, TypeAlias

import discord

from bot.discord_ui.transport.internals import RawView, Upload
from bot.discord_ui.transport.layout import components_of, embeds_of, placeholder_of, rows_of
from bot.screens.message import LONGEST_ALT, Download, Message, Picture, clipped
from bot.workers.painter import Painter

Arguments: TypeAlias = dict[str, Any]

LONGEST_CONTENT = 2000


class Encoder:
    """A message that `can_wait` has its pictures drawn after those of interactions' answers."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter

    async def to_send(self, message: Message, *, can_wait: bool = False) -> Arguments:
        message, files = await self._with_files(message, can_wait)
        view = RawView(components_of(message), is_v2=True)
        return {"view": view, "files": files, "allowed_mentions": _mentions(message)}

    async def to_edit(self, message: Message, *, can_wait: bool = False) -> Arguments:
        return as_edit(await self.to_send(message, can_wait=can_wait))

    async def to_ring(self, message: Message, *, whole: bool) -> Arguments:
        """With the alert as plain content, which is all that a phone shows of a notification.

        Unless it goes `whole`, the rest follows by an edit.
        """
        arguments = {
            "content": clipped(message.alert, LONGEST_CONTENT),
            "allowed_mentions": _mentions(message),
        }
        if not whole:
            return arguments | {"view": RawView(placeholder_of(message), is_v2=False)}
        message, files = await self._with_files(message, can_wait=True, described=True)
        view = RawView(rows_of(message), is_v2=False)
        return {**arguments, "view": view, "embeds": embeds_of(message), "files": files}

    async def _with_files(
        self, message: Message, can_wait: bool, *, described: bool = False
    ) -> tuple[Message, list[Upload]]:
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
                    alt = clipped(block.alt, LONGEST_ALT) if described else None
                    files.append(Upload(io.BytesIO(drawn), block.name, description=alt))
        return message, files


def as_edit(to_send: Arguments) -> Arguments:
    """A message that has rung must lose its content and embeds as it turns into Components V2."""
    others = {name: value for name, value in to_send.items() if name != "files"}
    return others | {"attachments": to_send["files"], "content": None, "embeds": []}


def _mentions(message: Message) -> discord.AllowedMentions:
    people = [discord.Object(person_id) for person_id in message.mentions]
    return discord.AllowedMentions(everyone=False, users=people, roles=False, replied_user=False)
