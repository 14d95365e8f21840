"""Opening, moving and closing a server's results board, and keeping it up to date."""

from contextlib import suppress

from sqlalchemy.exc import IntegrityError

from bot.features.results_board.rules import KEY, Honour, ResultsBoard
from bot.matches.people import NOBODY, Pace
from bot.matches.ratings import OVERALL
from bot.matches.seasons import Season
from bot.matches.time import Clock, Instant
from bot.series.formats import format_of, formats
from bot.series.model import LoadedSeries
from bot.services.series import SeriesService
from bot.storage.documents import Steps
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.series_store import SeriesStore
from bot.storage.stats import StatsStore
from games.core.types import Refusal


class OpenBoard(FeatureValue):
    stored_as = "results-channel"
    series_id: int = 0


class ResultsBoardService:
    def __init__(
        self, store: SeriesStore, series: SeriesService, stats: StatsStore, data: FeatureData, clock: Clock
    ) -> None:
        self._store, self._series, self._stats, self._data, self._clock = store, series, stats, data, clock

    async def board_of(self, guild_id: int) -> ResultsBoard | None:
        if series_id := (await self._data.get(OpenBoard, guild_id=guild_id)).series_id:
            with suppress(Refusal):
                board = (await self._store.load(series_id)).series
                return board if isinstance(board, ResultsBoard) and not board.closed else None
        return None

    async def put_in(self, guild_id: int, channel_id: int, language: str) -> None:
        """Open a server's board in a channel, or move it there."""
        if board := await self.board_of(guild_id):
            await self._move(board.id, channel_id)
            return
        now = self._clock.now()
        board = ResultsBoard(
            guild_id=guild_id,
            channel_id=channel_id,
            language=language,
            host_id=NOBODY.id,
            pace=Pace.NONE,
            season=Season.at(now.wall),
            seen=await self._decided(guild_id),
            announcements=1,
            look_at=now.running,
            is_keyed=True,
        )
        await self.look(board, now)
        await self._data.put(OpenBoard(await self._open(board)), guild_id=guild_id)

    async def _open(self, board: ResultsBoard) -> int:
        """Store a board and return its id. If somebody else was quicker, theirs moves to its channel."""
        with suppress(IntegrityError):
            return (await self._series.open(board)).series.id
        if (other := await self._store.with_key(board.guild_id, KEY)) is None:
            raise Refusal("busy")
        if other.series.channel_id != board.channel_id:
            await self._move(other.series.id, board.channel_id)
        return other.series.id

    async def _move(self, board_id: int, channel_id: int) -> None:
        await self._series.change(board_id, ResultsBoard, lambda own, now: own.bring_to(channel_id, now))

    async def close(self, guild_id: int) -> None:
        if board := await self.board_of(guild_id):
            await self._series.change(board.id, ResultsBoard, lambda own, now: setattr(own, "closed", True))

    async def note_result(self, guild_id: int) -> None:
        """Have the scheduler bring a server's board up to date, if it has one."""

        async def make_due(loaded: LoadedSeries) -> Steps:
            board = loaded.series
            assert isinstance(board, ResultsBoard)
            board.since = board.look_at = self._clock.now().running
            return self._series.saving(loaded)

        if known := await self.board_of(guild_id):
            # A board that is refused as busy looks again by itself.
            with suppress(Refusal):
                await self._store.change(known.id, make_due)

    async def _decided(self, guild_id: int) -> list[int]:
        """The ids of a server's series that are over and have a trophy."""
        names = [name for name, format in formats().items() if format.trophy]
        return [id for name in names for id in await self._stats.series_over(guild_id, name)]

    async def look(self, board: ResultsBoard, now: Instant) -> None:
        guild_id, leaders = board.guild_id, self._stats.leaders
        for id in sorted(set(await self._decided(guild_id)) - set(board.seen)):
            board.seen.append(id)
            board.announce(Honour([], at=now.wall, series_id=id))
        for honour in board.honours:
            if honour.series_id and await self._store.version_of(honour.series_id) != honour.version:
                with suppress(Refusal):
                    await self._read_trophy(board, honour)
        if (season := Season.at(now.wall)) > board.season:
            board.turn_season(await leaders(guild_id, board.season.scope(OVERALL), NOBODY.id), season)
        board.show(
            await leaders(guild_id, board.season.scope(OVERALL), NOBODY.id),
            await leaders(guild_id, OVERALL, NOBODY.id),
        )

    async def _read_trophy(self, board: ResultsBoard, honour: Honour) -> None:
        series = (await self._store.load(honour.series_id)).series
        if trophy_of := format_of(series).trophy:
            winners, honour.game_id, honour.system, honour.name = trophy_of(series)
            honour.version = series.version
            board.award(honour, winners)
