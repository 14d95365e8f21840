"""Exporting and erasing all that is stored about one person."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import asdict

from bot.matches import erasure
from bot.matches.companions import names_with
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.time import SECOND, Clock, Instant
from bot.series.formats import format_of
from bot.series.model import Series
from bot.services.hooks import HooksByFeature
from bot.services.matches import MatchService
from bot.services.series import SeriesService
from bot.storage.documents import DocumentStore, GameMissing, L, Unreadable
from bot.storage.feature_data import FeatureData
from bot.storage.match_store import MatchStore
from bot.storage.personal import PersonalRows
from bot.storage.series_store import SeriesStore
from bot.storage.settings import SettingsStore
from bot.storage.work import new_token
from games.core.playthrough import Entry
from games.core.types import Refusal, Seat


class PrivacyService:
    def __init__(
        self,
        match_store: MatchStore,
        series_store: SeriesStore,
        matches: MatchService,
        series: SeriesService,
        settings: SettingsStore,
        personal: PersonalRows,
        feature_data: FeatureData,
        clock: Clock,
        hooks: HooksByFeature,
    ) -> None:
        self._hooks = hooks
        self._match_store, self._series_store = match_store, series_store
        self._matches, self._series, self._feature_data = matches, series, feature_data
        self._settings, self._personal, self._clock = settings, personal, clock

    async def export(self, person_id: int) -> dict[str, Any]:
        ratings, matches, nights = await self._personal.ratings(person_id), [], []
        for id in await self._match_store.ids_naming(person_id):
            try:
                part = part_in_match(
                    await self._match_store.load_without_game(id), await self._match_store.log(id), person_id
                )
            except Unreadable:
                part = {"match": id, "unreadable": True}
            matches.append(part | {"ratings": ratings.get(id, {})})
        for id in await self._series_store.ids_naming(person_id):
            with suppress(Refusal):
                nights.append(
                    part_in_series((await self._series_store.load_without_game(id)).series, person_id)
                )
        return {
            "id": str(person_id),
            "settings": asdict(await self._settings.preferences(person_id)),
            "direct_messages": asdict(await self._settings.mailbox(person_id)),
            "standings": [
                {"server": str(guild_id), "game": scope, "rating": standing.rating} | asdict(standing)
                for guild_id, scope, standing in await self._personal.standings(person_id)
            ],
            "invitations": await self._personal.invitations(person_id),
            "other": await self._feature_data.of_person(person_id),
            "nights": nights,
            "matches": matches,
        }

    async def erase(self, person_id: int) -> None:
        """Erase a person. Each step can be repeated, so after a crash asking again finishes it.

        Whatever names them and cannot be read is deleted, since they cannot be taken out of it.
        """

        def from_series(series: Series, now: Instant) -> None:
            format_of(series).erase(series, person_id, now)

        def from_match(match: Match, now: Instant) -> None:
            erasure.erase(match, person_id, now)

        for feature in self._hooks().values():
            if feature.before_erasure:
                await feature.before_erasure(person_id)
        # Series first, or one could still seat them in a new match.
        for id in await self._series_store.ids_naming(person_id):
            await self._take_out(
                self._series_store, id, self._series.change(id, Series, from_series), from_series
            )
        while ids := await self._match_store.ids_naming(person_id):
            for id in reversed(ids):
                await self._take_out(
                    self._match_store, id, self._matches.change_privately(id, from_match), from_match
                )
        await self._personal.delete(person_id)

    async def _take_out(
        self, store: DocumentStore[L], id: int, usual_way: Awaitable[L], erase: Callable[[Any, Instant], None]
    ) -> None:
        try:
            try:
                await usual_way
            except GameMissing:
                now = self._clock.now()
                await store.change_without_game(id, lambda loaded: erase(loaded.document, now), now.running)
            await self._forget_messages(store, id)
        except Unreadable:
            await store.delete(id)

    async def _forget_messages(self, store: DocumentStore[L], id: int) -> None:
        """Clear an outbox of erased people, once any delivery that still knows them has ended."""
        token = new_token()
        if await store.work.wait_for_claim(id, token, self._clock):
            loaded, now = await store.load_without_game(id), self._clock.now().running
            loaded.posts.forget_all_but(loaded.stored_roster)
            await store.work.release(id, token, loaded.posts, loaded.document.version, now, now)


def part_in_match(loaded: LoadedMatch, log: Sequence[Entry], person_id: int) -> dict[str, Any]:
    """One person's part alone. Each field is named here, so that no secret can come along unasked."""
    match = loaded.match
    part: dict[str, Any] = {
        "match": match.id,
        "server": str(match.guild_id),
        "game": match.game_id,
        "phase": match.phase,
        "started": _date(match.started_at),
        "ended": _date(match.ended_at),
        "host": match.host_id == person_id,
    }
    if hand := loaded.posts.hands.get(person_id):
        part["direct_message"] = str(hand.message_id)
    for place in loaded.posts.places:
        if person_id in place.people:
            part["played_from"] = str(place.channel_id)
    if match.proposal and match.proposal.by.id == person_id:
        part["proposal"] = match.proposal.motion
    companions = {
        each.name: {"name": each.name} for each in match.lobby.companions if each.owner_id == person_id
    }
    for seat, player in enumerate(match.players):
        if (person := player.person) and person.id == person_id:
            if person.companion:
                companions[person.companion] = {"name": person.companion} | _part_of_seat(match, log, seat)
            else:
                part |= {"name": person.name, "locale": person.locale} | _part_of_seat(match, log, seat)
    return part | ({"companions": [*companions.values()]} if companions else {})


def _part_of_seat(match: Match, log: Sequence[Entry], seat: Seat) -> dict[str, Any]:
    part: dict[str, Any] = {"seat": seat, "attendance": match.players[seat].attendance}
    if match.result:
        part["place"] = match.result.places[seat]
        part["score"] = match.result.scores[seat] if match.result.scores else None
    # Actions name cards, so they wait for the end.
    if not match.is_open:
        part["actions"] = [entry.action for entry in log if entry.seat == seat]
    return part


def part_in_series(series: Series, person_id: int) -> dict[str, Any]:
    part = {"server": str(series.guild_id), "format": series.format, "host": series.host_id == person_id}
    if (own := series.find(person_id)) is None:
        return part
    person, people = series.entrants[own].person, [each.person for each in series.entrants if each.person]
    if names := names_with(person_id, people):
        part["companions"] = names
    return {**part, "name": person and person.name, **format_of(series).export(series, own)}


def _date(wall: int) -> datetime | None:
    return datetime.fromtimestamp(wall // SECOND, UTC) if wall else None
