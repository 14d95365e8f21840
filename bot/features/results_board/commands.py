"""The page of `/admin` where a manager names a channel for results."""

from dataclasses import dataclass

import discord

from bot.discord_ui.channels import require_manager
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.features.results_board.screens import ChooseResultsChannel, ResultsPage, StopResults, page
from bot.features.results_board.service import ResultsBoardService
from bot.services.servers import ServerService
from games.core.types import Refusal


@dataclass
class ResultsChannel:
    boards: ResultsBoardService
    servers: ServerService

    @on(ResultsPage, ChooseResultsChannel, StopResults)
    async def press(
        self, request: Request, pressed: ResultsPage | ChooseResultsChannel | StopResults
    ) -> None:
        require_manager(request)
        guild_id = request.guild_id
        if isinstance(pressed, StopResults):
            await self.boards.close(guild_id)
        elif request.values:
            language = request.public_language(await self.servers.settings(guild_id))
            await self.boards.put_in(guild_id, _chosen_channel(request), language)
        await request.show(page(await self.boards.board_of(guild_id), await request.words()))


def _chosen_channel(request: Request) -> int:
    """The one channel that was picked, if the bot may post there."""
    if request.values[1:]:
        raise Refusal("results-one-channel")
    guild = request.interaction.client.get_guild(request.guild_id)
    channel = guild.get_channel_or_thread(int(request.values[0])) if guild else None
    if channel is not None and isinstance(channel, discord.abc.Messageable):
        may = channel.permissions_for(channel.guild.me)
        may_send = may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages
        if may.view_channel and may_send:
            return channel.id
    raise Refusal("results-barred")
