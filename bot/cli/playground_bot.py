"""The bot as the playground needs it: with `/skip`, without links, and able to lend an interaction."""

import re
from collections.abc import Awaitable, Callable
from copy import copy

import discord
from discord import app_commands

from bot.client import Parlour
from bot.discord_ui.transport.encoder import Arguments, Encoder
from bot.screens.message import Block, Link, Message
from bot.screens.words import Words
from bot.settings import Settings

Job = Callable[[discord.Interaction], Awaitable[object]]

MOST_HOURS = 14 * 24
_LINK = re.compile(r"\[(.*?)\]\(https://discord\.com/.*?\)")


class _WithoutLinks(Encoder):
    """Links to tables would lead to the real Discord."""

    async def to_send(self, message: Message, *, can_wait: bool = False) -> Arguments:
        return await super().to_send(_unlinked(message), can_wait=can_wait)


def _unlinked(message: Message) -> Message:
    def without(block: Block) -> Block:
        if isinstance(block, tuple):
            return tuple(each for each in block if not isinstance(each, Link))
        return _LINK.sub(r"\1", block) if isinstance(block, str) else block

    changed = copy(message)
    changed.blocks = [block for block in map(without, message.blocks) if block]
    return changed


class PlaygroundBot(Parlour):
    encoder_type = _WithoutLinks

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        # SimCord would hold up a press for as long as a worker had left to idle, once that is under a minute.
        self.services.thinker.keep_workers()
        self.hours_to_skip = 0
        """SimCord's time can only be moved from outside the bot."""
        self.job: Job | None = None
        """While it is set, it answers every press."""
        words = Words()

        @self.tree.command(name="skip", description=words("playground-skip"))
        @app_commands.describe(hours=words("playground-skip-hours"))
        async def skip(
            interaction: discord.Interaction, hours: app_commands.Range[int, 1, MOST_HOURS]
        ) -> None:
            self.hours_to_skip += hours
            await interaction.response.send_message(words("playground-skipped", hours=hours), silent=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await (self.job or super().on_interaction)(interaction)
