"""The parts of one running bot, put together."""

from typing import Protocol, cast

import discord

from bot.discord_ui.courier import Courier
from bot.discord_ui.gate import Gate
from bot.discord_ui.layout import Studio
from bot.discord_ui.postbox import Postbox
from bot.matches.service import MatchService
from bot.matches.thinking import Thinker
from bot.matches.time import Clock
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.installation import Installation
from bot.storage.matches import MatchStore
from bot.storage.people import Directory


class Services:
    def __init__(self, client: discord.Client, settings: Settings) -> None:
        self.clock = Clock(discord.utils.utcnow)
        self.database = Database(settings.database_url)
        self.store = MatchStore(self.database)
        self.directory = Directory(self.database)
        self.installation = Installation(self.database)
        self.thinker = Thinker(settings.thinkers)
        self.matches = MatchService(self.store, self.clock, self.thinker)
        self.studio = Studio()
        self.courier = Courier(Postbox(client, self.studio), self.matches, self.directory)
        self.gate = Gate()

    async def close(self) -> None:
        self.thinker.close()
        await self.database.close()


class _HasServices(Protocol):
    services: Services


def services_of(interaction: discord.Interaction) -> Services:
    return cast(_HasServices, interaction.client).services
