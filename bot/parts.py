"""The parts of a bot that know nothing of Discord, each handed what it needs."""

from functools import partial

from bot.delivery.uptime import Uptime
from bot.matches.time import Clock
from bot.services.companions import CompanionService
from bot.services.computers import Computers
from bot.services.deadlines import Deadlines
from bot.services.holidays import HolidayService
from bot.services.hooks import HooksByFeature, announce_result
from bot.services.lobbies import LobbyService
from bot.services.matches import MatchService
from bot.services.missing_games import MissingGames
from bot.services.people import PeopleService
from bot.services.privacy import PrivacyService
from bot.services.rulings import Rulings
from bot.services.series import SeriesService
from bot.services.servers import ServerService
from bot.services.timelines import Timelines
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.feature_data import FeatureData
from bot.storage.installation import Installation
from bot.storage.invitations import InvitationStore
from bot.storage.match_store import MatchStore
from bot.storage.personal import PersonalRows
from bot.storage.results import ResultStore
from bot.storage.series_store import SeriesStore
from bot.storage.servers import RemovedServers
from bot.storage.settings import SettingsStore
from bot.storage.stats import StatsStore
from bot.workers.painter import Painter
from bot.workers.thinker import Thinker


class Parts:
    """Only what builds other objects holds this: the client, the command line and a feature's `setup`."""

    def __init__(self, config: Settings, clock: Clock, hooks: HooksByFeature = dict) -> None:
        self.clock = clock
        self.database = database = Database(config.database_url)
        self.store = store = MatchStore(database)
        self.series_store = SeriesStore(database)
        self.settings = SettingsStore(database, rings_in_batches=True)
        self.feature_data = FeatureData(database)
        self.invitations = InvitationStore(database)
        self.results = ResultStore(database, [partial(announce_result, hooks)])
        self.stats = StatsStore(database)
        self.installation = Installation(database)
        self.removals = RemovedServers(database, clock)

        shards = config.shard_count or 1
        self.uptime = Uptime(
            self.installation, clock, config.shard_ids or range(shards), shards, alone=config.is_only_process
        )
        self.thinker = Thinker(config.thinkers)
        self.painter = Painter()

        self.matches = matches = MatchService(store, clock, hooks, self.uptime.connected_since)
        self.computers = Computers(store, matches, clock, self.thinker)
        self.series = SeriesService(self.series_store, matches, self.settings, clock, hooks)
        self.deadlines = Deadlines(
            store,
            matches,
            self.computers,
            self.series,
            self.results,
            clock,
            self.uptime.connected_since,
        )
        self.missing_games = MissingGames(
            store, self.series_store, matches, self.series, self.feature_data, clock
        )
        self.timelines = Timelines(store, self.thinker)
        self.people = PeopleService(self.settings, store, matches)
        self.lobbies = LobbyService(
            store, matches, hooks, self.invitations, self.settings, self.feature_data, clock
        )
        self.companions = CompanionService(self.feature_data)
        self.rulings = Rulings(store, matches, self.results)
        self.servers = ServerService(self.settings, self.feature_data, store, clock)
        self.holidays = HolidayService(self.feature_data, self.settings, self.people, clock)
        self.privacy = PrivacyService(
            store,
            self.series_store,
            matches,
            self.series,
            self.settings,
            PersonalRows(database),
            self.feature_data,
            clock,
            hooks,
        )

    async def close(self) -> None:
        self.thinker.close()
        await self.thinker.wait_closed()
        await self.painter.close()
        await self.database.close()
