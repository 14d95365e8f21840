"""The parts of a bot that know nothing of Discord, each handed what it needs."""

from bot.delivery.uptime import Uptime
from bot.features.daily.entries import DailyEntries
from bot.features.daily.service import DailyService
from bot.features.lessons.service import LessonService
from bot.features.results_board.service import ResultsBoardService
from bot.features.review.service import Reviewer
from bot.features.side_by_side.service import SideBySideService
from bot.features.tournament.service import TournamentService
from bot.matches.time import Clock
from bot.services.computers import Computers
from bot.services.deadlines import Deadlines
from bot.services.holidays import HolidayService
from bot.services.lobbies import LobbyService
from bot.services.matches import MatchService
from bot.services.people import PeopleService
from bot.services.privacy import PrivacyService
from bot.services.series import SeriesService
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
    """Only the client and the command line hold this. Nothing below them may look a part up here."""

    def __init__(self, config: Settings, clock: Clock) -> None:
        self.clock = clock
        self.database = database = Database(config.database_url)
        self.store = store = MatchStore(database)
        self.series_store = SeriesStore(database)
        self.settings = SettingsStore(database)
        self.feature_data = FeatureData(database)
        self.invitations = InvitationStore(database)
        self.results = ResultStore(database)
        self.stats = StatsStore(database)
        self.installation = Installation(database)
        self.removals = RemovedServers(database, clock)

        shards = config.shard_count or 1
        self.uptime = Uptime(
            self.installation, clock, config.shard_ids or range(shards), shards, alone=config.is_only_process
        )
        self.thinker = Thinker(config.thinkers)
        self.painter = Painter()

        self.matches = matches = MatchService(store, clock)
        self.computers = Computers(store, matches, clock, self.thinker)
        self.series = SeriesService(self.series_store, matches, self.settings, clock)
        self.side_by_side = SideBySideService(
            self.series_store, self.series, store, matches, self.results, clock
        )
        self.daily = DailyService(
            self.series_store,
            self.series,
            DailyEntries(database),
            store,
            matches,
            self.feature_data,
            self.thinker,
            clock,
        )
        self.tournaments = TournamentService(self.series_store, store, matches)
        self.deadlines = Deadlines(
            store,
            matches,
            self.computers,
            self.series,
            self.results,
            clock,
            self.uptime.connected_since,
        )
        self.timelines = Timelines(store, self.thinker)
        self.people = PeopleService(self.settings, store, matches)
        self.lessons = LessonService(store, matches, self.feature_data, self.stats, clock)
        self.lobbies = LobbyService(
            store, matches, self.lessons, self.invitations, self.settings, self.feature_data, clock
        )
        self.boards = ResultsBoardService(
            self.series_store, self.series, self.stats, self.feature_data, clock
        )
        self.results.listeners.append(self.boards.note_result)
        self.reviewer = Reviewer(self.thinker)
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
        )

    async def close(self) -> None:
        self.thinker.close()
        await self.thinker.wait_closed()
        await self.painter.close()
        await self.database.close()
