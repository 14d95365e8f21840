"""The parts of one running bot, put together."""

import asyncio
from typing import Protocol, cast

import discord

from bot.discord_ui.courier import Courier
from bot.discord_ui.gate import Gate
from bot.discord_ui.night_courier import NightCourier
from bot.discord_ui.postbox import Postbox
from bot.discord_ui.studio import Studio
from bot.matches.service import MatchService
from bot.matches.thinking import Thinker
from bot.matches.time import Clock
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.figures import Figures
from bot.storage.installation import Installation
from bot.storage.ledger import Ledger
from bot.storage.matches import MatchStore
from bot.storage.nights import NightStore
from bot.storage.people import Directory
from bot.storage.personal import PersonalRows
from bot.storage.servers import Removals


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
        self.figures = Figures(self.database)
        self.personal = PersonalRows(self.database)
        self.removals = Removals(self.database, self.clock)
        self.nights = NightStore(self.database, self.clock)
        self.night_courier = NightCourier(self.nights, self.courier)
        self.courier.once_over += [Ledger(self.database).count, self.night_courier.score]
        self.projector = asyncio.Lock()
        """An animation takes seconds to draw, so one is drawn at a time."""

    async def close(self) -> None:
        self.thinker.close()
        await self.studio.close()
        await self.database.close()


class _HasServices(Protocol):
    services: Services


def services_of(interaction: discord.Interaction) -> Services:
    return cast(_HasServices, interaction.client).services
