"""Pauses what is played of a game whose add-on has gone, and lets it go on when that is back."""

import logging
from contextlib import suppress
from typing import ClassVar

from msgspec import field

from bot.matches import clocks
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Cause, Match, Phase
from bot.matches.time import Clock, Instant
from bot.series.model import Series
from bot.services.matches import MatchService
from bot.services.series import SeriesService
from bot.storage.documents import Unreadable
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.series_store import SeriesStore
from games.registry import add_on_games, has_game

log = logging.getLogger(__name__)


class AddOnGames(FeatureValue):
    """As they were at the last start, so that the matches are searched only when one has come or gone."""

    stored_as: ClassVar[str] = "add-on-games"

    installed: list[str] = field(default_factory=list)
    missing_since: dict[str, int] = field(default_factory=dict)
    """In running time."""


class MissingGames:
    def __init__(
        self,
        match_store: MatchStore,
        series_store: SeriesStore,
        matches: MatchService,
        series: SeriesService,
        feature_data: FeatureData,
        clock: Clock,
    ) -> None:
        self._match_store, self._series_store = match_store, series_store
        self._matches, self._series = matches, series
        self._feature_data, self._clock = feature_data, clock

    async def take_stock(self) -> None:
        """For the start, before any clock runs. It notes its work last, so after a crash it is done again."""
        before, now = await self._feature_data.get(AddOnGames), self._clock.now().running
        missing = {}
        for game_id, since in before.missing_since.items():
            if has_game(game_id):
                await self._resume(game_id, now - since)
            else:
                missing[game_id] = since
        for game_id in before.installed:
            if not has_game(game_id):
                await self._pause(game_id, now)
                missing[game_id] = now
        after = AddOnGames([add_on.name for add_on in add_on_games().sound], missing)
        if after != before:
            await self._feature_data.put(after)

    async def _pause(self, game_id: str, now: int) -> None:
        def pause(loaded: LoadedMatch) -> None:
            if loaded.match.phase is Phase.PLAYING:
                loaded.match.phase, loaded.match.cause = Phase.PAUSED, Cause.GAME_MISSING

        ids = await self._match_store.open_ids_of_game(game_id)
        for id in ids:
            with suppress(Unreadable):
                await self._match_store.change_without_game(id, pause, now)
        for id in await self._series_store.open_ids_of_game(game_id):
            with suppress(Unreadable):
                await self._series_store.change_without_game(id, lambda loaded: None, now)
        log.warning("The game “%s” is gone. Its matches (%s) are paused until it is back.", game_id, len(ids))

    async def _resume(self, game_id: str, away: int) -> None:
        def resume(match: Match, now: Instant) -> None:
            if match.last_moment:
                match.last_moment += away
            if match.cause is Cause.GAME_MISSING:
                clocks.resume(match, now)

        ids = await self._match_store.open_ids_of_game(game_id)
        for id in ids:
            with suppress(Unreadable):
                await self._matches.change(id, resume)
        for id in await self._series_store.open_ids_of_game(game_id):
            with suppress(Unreadable):
                await self._series.change(id, Series, lambda series, now: series.postpone(away))
        log.info("The game “%s” is back, and its matches (%s) play on.", game_id, len(ids))
