"""What a tournament needs beside its own document: its matches, and who may organise one."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from bot.features.tournament import seeding
from bot.features.tournament.matches import fixture_of, is_overturned
from bot.features.tournament.model import Stage, Tournament
from bot.matches import seating, turns
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Cause, Match
from bot.matches.outbox import Outbox
from bot.matches.time import Instant
from bot.services.matches import MatchService
from bot.services.rulings import Rulings
from bot.services.series import SeriesService
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.series_store import SeriesStore
from bot.storage.stats import StatsStore
from games.core.playthrough import Entry
from games.core.types import Refusal

OPEN_TOURNAMENTS_A_SERVER = 10


class Organisers(FeatureValue):
    """Who may open a tournament in a server. Its managers always may."""

    stored_as: ClassVar[str] = "organisers"

    everyone: bool = True
    role_id: int = 0


@dataclass
class TournamentService:
    store: SeriesStore
    series: SeriesService
    match_store: MatchStore
    matches: MatchService
    stats: StatsStore
    data: FeatureData
    rulings: Rulings

    async def organisers(self, guild_id: int) -> Organisers:
        return await self.data.get(Organisers, guild_id=guild_id)

    async def set_organisers(self, guild_id: int, organisers: Organisers) -> None:
        await self.data.put(organisers, guild_id=guild_id)

    async def load(self, series_id: int) -> Tournament:
        with suppress(Refusal):
            if isinstance(series := (await self.store.load(series_id)).series, Tournament):
                return series
        raise Refusal("tournament-over")

    async def board_of(self, series_id: int) -> Outbox:
        return (await self.store.load(series_id)).posts

    async def tables_of(self, match_ids: Iterable[int]) -> dict[int, Outbox]:
        """Where each of these matches is shown, as far as it can still be read."""
        found = {}
        for id in match_ids:
            with suppress(Refusal):
                found[id] = (await self.match_store.load(id)).posts
        return found

    async def change(self, series_id: int, change: Callable[[Tournament, Instant], None]) -> Tournament:
        """Commit a change, which the scheduler then shows."""
        tournament = (await self.series.change(series_id, Tournament, change)).series
        assert isinstance(tournament, Tournament)
        return tournament

    async def seeder(self, tournament: Tournament) -> Callable[[Tournament], None]:
        """What seeds a tournament by its server's ratings of today, whoever may join before it is called."""
        scope, luck = tournament.game.variant(tournament.options), self.matches.new_seed()
        ratings = await self.stats.merits(tournament.guild_id, scope)
        return lambda latest: seeding.seed(latest, ratings, luck)

    async def seed_when_due(self, tournament: Tournament, now: Instant) -> None:
        if tournament.stage is Stage.SIGNING_UP and tournament.starts_at <= now.running:
            (await self.seeder(tournament))(tournament)

    async def open_in_server(self, guild_id: int) -> list[Tournament]:
        """The newest first."""
        found = await self.store.open_in_server(guild_id)
        return [each.series for each in found if isinstance(each.series, Tournament)]

    async def check_room(self, guild_id: int) -> None:
        if len(await self.open_in_server(guild_id)) >= OPEN_TOURNAMENTS_A_SERVER:
            raise Refusal("tournament-limit", limit=OPEN_TOURNAMENTS_A_SERVER)

    async def open_matches_of(self, series_id: int, person_id: int) -> list[LoadedMatch]:
        return _of_series(series_id, await self.match_store.open_for(person_id))

    async def align_matches(self, series_id: int, guild_id: int) -> None:
        """Resign for those who have forfeited, and close the matches that no longer count.

        The tournament does not depend on it: after a crash those matches end by their last day.
        """
        # In this order, so that the tournament knows of every match that is listed.
        listed = _of_series(series_id, await self.match_store.open_in_server(guild_id))
        tournament = await self.load(series_id)
        for loaded in listed:
            if _is_called_off(tournament, loaded.match) or _forfeiting(tournament, loaded.match):
                with suppress(Refused):
                    await self.matches.change(
                        loaded.match.id, lambda match, now: _align(tournament, match, now)
                    )

    async def mark_ruling(self, tournament: Tournament, number: int) -> None:
        """Have a finished match say whether an organiser has overturned its result."""
        fixture = tournament.fixtures[number]
        if fixture.match_id and fixture.places:
            with suppress(Refusal):
                match = (await self.match_store.load(fixture.match_id)).match
                await self.rulings.mark(match.id, overturned=is_overturned(tournament, fixture, match))

    async def record_of(self, match_id: int) -> tuple[Match, list[Entry]] | None:
        """A match with its log, if it is over and can still be read."""
        with suppress(Refusal):
            if not (match := (await self.match_store.load(match_id)).match).is_open:
                return match, await self.match_store.log(match_id)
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
