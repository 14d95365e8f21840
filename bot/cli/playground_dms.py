"""SimCord's page shows one channel, so each DM is copied into it for its receiver's eyes alone.

A press on a copy is made on the DM itself. Only an interaction can send or change a private message, so a
copy is kept up to date by presses in the person's name, which the bot hands to this module.
"""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import discord
import simcord
from simcord.components import walk_components

from bot.cli.playground_bot import Job, PlaygroundBot
from bot.discord_ui.transport.encoder import Arguments
from bot.discord_ui.transport.internals import Json, RawView
from bot.screens.message import MOST_COMPONENTS, MOST_TEXT, length
from bot.screens.words import Words


class _Copy(NamedTuple):
    message: discord.Message
    shows: str


class Person(simcord.MemberActor):
    def __init__(self, env: simcord.Env, guild: simcord.GuildHandle, user: simcord.UserHandle) -> None:
        super().__init__(env, guild, user)
        self._copies: dict[int, _Copy] = {}
        """By the id of the DM."""

    async def click(self, message: Any, **control: Any) -> simcord.InteractionResult:
        dm = self._dm_behind(message)
        return await (self.user.click(dm, **control) if dm else super().click(message, **control))

    async def select(self, message: Any, values: Sequence[Any], **control: Any) -> simcord.InteractionResult:
        dm = self._dm_behind(message)
        return await (
            self.user.select(dm, values, **control) if dm else super().select(message, values, **control)
        )

    def _dm_behind(self, message: discord.Message) -> discord.Message | None:
        ids = [id for id, each in self._copies.items() if each.message.id == message.id]
        return next((dm for dm in self.user.dm_channel.history(viewer=self.user) if dm.id in ids), None)

    async def copy_dms(self, bot: PlaygroundBot, welcome: discord.Message, *, redraw: bool) -> None:
        """Bring the copies up to date. With `redraw`, also those whose DM is as it was."""
        dms = {dm.id: dm for dm in self.user.dm_channel.history(viewer=self.user)}
        for id in self._copies.keys() - dms.keys():
            await self._press_for(bot, _delete, self._copies.pop(id).message)
        for id, dm in dms.items():
            if id not in self._copies:
                await self._press_for(bot, partial(self._show, dm), welcome)
            elif redraw or self._copies[id].shows != _content_of(dm):
                await self._press_for(bot, partial(self._show, dm), self._copies[id].message)

    async def _press_for(self, bot: PlaygroundBot, job: Job, message: discord.Message) -> None:
        """Use any control of a message, and have `job` answer. One without controls stays as it is."""
        controls = [each for each in walk_components(_components_of(message)) if "custom_id" in each]
        bot.job = job
        try:
            if controls and "options" in (control := controls[-1]):
                await super().select(
                    message, [control["options"][0]["value"]], custom_id=control["custom_id"]
                )
            elif controls:
                await super().click(message, custom_id=controls[-1]["custom_id"])
        finally:
            bot.job = None

    async def _show(self, dm: discord.Message, interaction: discord.Interaction) -> None:
        files, arguments = [await each.to_file() for each in dm.attachments], _arguments_of(dm)
        if dm.id in self._copies:
            await interaction.response.edit_message(attachments=files, **arguments)
        else:
            await interaction.response.send_message(files=files, ephemeral=True, **arguments)
        self._copies[dm.id] = _Copy(await interaction.original_response(), _content_of(dm))


async def _delete(interaction: discord.Interaction) -> None:
    await interaction.response.defer()
    await interaction.delete_original_response()


def _components_of(message: discord.Message) -> list[Json]:
    return [dict(each.to_dict()) for each in message.components]


def _content_of(dm: discord.Message) -> str:
    return json.dumps(_components_of(dm))


def _arguments_of(dm: discord.Message) -> Arguments:
    """The DM under a line that says what it is, with its pictures as uploads again."""
    text, label, is_v2 = _content_of(dm), Words()("playground-dm"), dm.flags.components_v2
    for each in dm.attachments:
        text = text.replace(each.url, f"attachment://{each.filename}")
    components = json.loads(text)
    parts = list(walk_components(components))
    written = length(label + "".join(each.get("content", "") for each in parts))
    has_room = is_v2 and len(parts) < MOST_COMPONENTS and written <= MOST_TEXT
    heading = [{"type": discord.ComponentType.text_display.value, "content": label}] if has_room else []
    return {
        "content": None if is_v2 else f"{label}\n{dm.content}",
        "view": RawView(heading + components, is_v2=is_v2),
    }
