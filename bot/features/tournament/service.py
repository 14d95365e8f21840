"""What a tournament needs beside its own document: its matches, and who may organise one."""

from contextlib import suppress
from typing import ClassVar

from bot.features.tournament.matches import fixture_of
from bot.features.tournament.model import Stage, Tournament
from bot.matches import seating, turns
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Cause, Match
from bot.matches.time import Instant
from bot.services.matches import MatchService
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.series_store import SeriesStore
from games.core.playthrough import Entry
from games.core.types import Refusal

OPEN_TOURNAMENTS_A_SERVER = 10


class Organisers(FeatureValue):
    """Who may open a tournament in a server. Its managers always may."""

    stored_as: ClassVar[str] = "organisers"

    everyone: bool = True
    role_id: int = 0


class TournamentService:
    def __init__(
        self, store: SeriesStore, match_store: MatchStore, matches: MatchService, data: FeatureData
    ) -> None:
        self._data = data
        self._store, self._match_store, self._matches = store, match_store, matches

    async def organisers(self, guild_id: int) -> Organisers:
        return await self._data.get(Organisers, guild_id=guild_id)

    async def set_organisers(self, guild_id: int, organisers: Organisers) -> None:
        await self._data.put(organisers, guild_id=guild_id)

    async def load(self, series_id: int) -> Tournament:
        with suppress(Refusal):
            if isinstance(series := (await self._store.load(series_id)).series, Tournament):
                return series
        raise Refusal("tournament-over")

    async def open_in_server(self, guild_id: int) -> list[Tournament]:
        """The newest first."""
        found = await self._store.open_in_server(guild_id)
        return [each.series for each in found if isinstance(each.series, Tournament)]

    async def check_room(self, guild_id: int) -> None:
        if len(await self.open_in_server(guild_id)) >= OPEN_TOURNAMENTS_A_SERVER:
            raise Refusal("tournament-limit", limit=OPEN_TOURNAMENTS_A_SERVER)

    async def open_matches_of(self, series_id: int, person_id: int) -> list[LoadedMatch]:
        return _of_series(series_id, await self._match_store.open_for(person_id))

    async def align_matches(self, series_id: int, guild_id: int) -> None:
        """Resign for those who have forfeited, and close the matches that no longer count.

        The tournament does not depend on it: after a crash those matches end by their last day.
        """
        # In this order, so that the tournament knows of every match that is listed.
        listed = _of_series(series_id, await self._match_store.open_in_server(guild_id))
        tournament = await self.load(series_id)
        for loaded in listed:
            if _is_called_off(tournament, loaded.match) or _forfeiting(tournament, loaded.match):
                with suppress(Refused):
                    await self._matches.change(
                        loaded.match.id, lambda match, now: _align(tournament, match, now)
                    )

    async def record_of(self, match_id: int) -> tuple[Match, list[Entry]] | None:
        """A match with its log, if it is over and can still be read."""
        with suppress(Refusal):
            if not (match := (await self._match_store.load(match_id)).match).is_open:
                return match, await self._match_store.log(match_id)
        return None


def _of_series(series_id: int, listed: list[LoadedMatch]) -> list[LoadedMatch]:
    return [each for each in listed if each.match.series and each.match.series.series_id == series_id]


def _is_called_off(tournament: Tournament, match: Match) -> bool:
    fixture = fixture_of(tournament, match)
    return fixture is None or bool(fixture.places) or tournament.stage is Stage.CANCELLED


def _forfeiting(tournament: Tournament, match: Match) -> list[int]:
    """The ids of those who resign. Where an organiser's word has decided it, nobody's rating suffers."""
    fixture = fixture_of(tournament, match)
    if match.series is None or fixture is None or (fixture.ruled and fixture.places):
        return []
    return [
        person.id for seat, person in match.people.items() if match.series.entrants[seat] in fixture.forfeits
    ]


def _align(tournament: Tournament, match: Match, now: Instant) -> None:
    match.require(*seating.UNDER_WAY)
    for person_id in _forfeiting(tournament, match):
        if match.is_open:
            seating.resign(match, person_id, now)
    if match.is_open and _is_called_off(tournament, match):
        turns.close(match, Cause.ADMIN, now)
