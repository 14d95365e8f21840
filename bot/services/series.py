"""The one way to change a series, to open its matches and to take in their results."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias, TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.time import Clock, Instant
from bot.series.formats import format_of
from bot.series.large import work_on
from bot.series.model import LoadedSeries, MatchRules, Series
from bot.services.hooks import HooksByFeature, announce_result
from bot.services.matches import MatchService
from bot.storage.documents import Claim, Steps, Transaction, Unreadable, together
from bot.storage.series_store import SeriesStore
from bot.storage.settings import SettingsStore
from games.core.types import Refusal

S = TypeVar("S", bound=Series)
SeriesClaim: TypeAlias = Claim[LoadedSeries]


class SeriesService:
    def __init__(
        self,
        store: SeriesStore,
        matches: MatchService,
        settings: SettingsStore,
        clock: Clock,
        hooks: HooksByFeature,
    ) -> None:
        self._hooks = hooks
        self._store, self._matches, self._settings, self._clock = store, matches, settings, clock
        self._changing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def find(self, series_id: int, kind: type[S]) -> tuple[S, Outbox] | None:
        """A series with its messages, if it can be read and is of that kind."""
        with suppress(Refusal):
            loaded = await self._store.load(series_id)
            if isinstance(loaded.series, kind):
                return loaded.series, loaded.posts
        return None

    async def open(self, series: Series, claim: SeriesClaim | None = None) -> LoadedSeries:
        loaded = LoadedSeries(series, Outbox(series.channel_id))
        await self._store.commit(self.adding(loaded, claim))
        return loaded

    def adding(self, loaded: LoadedSeries, claim: SeriesClaim | None) -> Steps:
        """The steps that store a new series."""
        now = self._clock.now().running
        return lambda transaction: self._store.add(
            transaction, loaded, due_at(loaded.series, now), now, claim
        )

    def saving(self, loaded: LoadedSeries) -> Steps:
        """The steps that store a changed series."""
        now = self._clock.now().running
        return lambda transaction: self._save(transaction, loaded, now, None)

    async def is_sealed(self, match: Match) -> bool:
        """Whether a match's seed, record and replay are secret, since others may still play the same luck."""
        if match.has_table or not match.series:
            return False
        try:
            series = (await self._store.load(match.series.series_id)).series
        except Refusal as refusal:
            return isinstance(refusal, Unreadable)
        return not format_of(series).is_over(series)

    async def change(
        self,
        series_id: int,
        kind: type[S],
        change: Callable[[S, Instant], None],
        claim: SeriesClaim | None = None,
        *,
        shows: bool = True,
    ) -> LoadedSeries:
        """Commit a change to a series of that kind. The scheduler then opens any match that it calls for."""

        was_over = False

        async def prepare(loaded: LoadedSeries) -> Steps:
            nonlocal was_over
            if not isinstance(loaded.series, kind):
                raise Refusal(self._store.missing)
            was_over = format_of(loaded.series).is_over(loaded.series)
            await work_on(loaded.series, change, loaded.series, now := self._clock.now())
            if shows:
                loaded.series.mark_scoreboard_stale()
            return lambda transaction: self._save(transaction, loaded, now.running, claim)

        loaded = await self._in_turn(series_id, prepare)
        if format_of(loaded.series).trophy and (was_over or format_of(loaded.series).is_over(loaded.series)):
            await announce_result(self._hooks, loaded.series.guild_id)
        return loaded

    async def _in_turn(
        self, series_id: int, prepare: Callable[[LoadedSeries], Awaitable[Steps]]
    ) -> LoadedSeries:
        # A crowd that joins or finishes at once takes turns, or each would do the work and be overtaken.
        async with self._changing.setdefault(series_id, asyncio.Lock()):
            return await self._store.change(series_id, prepare)

    async def score(self, loaded: LoadedMatch) -> None:
        """Give a match that is over to its series, which takes it in only once."""

        if (slot := loaded.match.series) is None:
            return
        try:
            if rules := format_of((await self._store.load(slot.series_id)).series).matches:
                match, channel_id = loaded.match, loaded.posts.channel_id
                await self.change(
                    slot.series_id, Series, lambda series, now: rules.score(series, match, channel_id, now)
                )
        except Refusal as refusal:
            if refusal.reason == "busy":
                raise

    async def run_due(self, series_id: int) -> None:
        """Carry out a deadline, and open the matches that are due, all in one transaction."""
        await self._in_turn(series_id, self._advance)

    async def _advance(self, loaded: LoadedSeries) -> Steps:
        series, format, now = loaded.series, format_of(loaded.series), self._clock.now()
        for feature in self._hooks().values():
            if step := feature.when_due.get(series.format):
                await step(series, now)
        await work_on(series, format.run_out, series, now)
        opening = await self._opening(series, format.matches, now) if format.matches else None
        return together(opening, lambda transaction: self._save(transaction, loaded, now.running, None))

    async def _opening(self, series: S, rules: MatchRules[S], now: Instant) -> Steps:
        """The steps that store the matches which are due, and note them in their series."""
        opening = []
        for number in rules.to_open(series):
            try:
                match = rules.new_match(series, number, self._matches.new_seed(), now)
                await self._admit(match)
            except Refusal:
                rules.not_opened(series, number, now)
            else:
                new = LoadedMatch(match, Outbox(series.channel_id))
                opening.append((match, self._matches.adding(new, None)))

        def steps(transaction: Transaction) -> None:
            for match, add in opening:
                add(transaction)
                rules.opened(series, match)

        return steps

    async def _admit(self, match: Match) -> None:
        """Refuse a new match for which there is no room, or give its people their preferences."""
        await self._matches.check_room(match)
        for player in match.players:
            if person := player.person:
                player.person = replace(person, preferences=await self._settings.preferences(person.id))

    def _save(
        self, transaction: Transaction, loaded: LoadedSeries, now: int, claim: SeriesClaim | None
    ) -> None:
        self._store.save(transaction, loaded, due_at(loaded.series, now), now, claim)


def due_at(series: Series, now: int) -> int | None:
    format = format_of(series)
    return now if format.matches and format.matches.to_open(series) else format.deadline(series)
