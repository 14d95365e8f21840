"""Starting, joining and ending a game that is played side by side."""

import asyncio
from contextlib import suppress

from bot.features.side_by_side import rules
from bot.features.side_by_side.rules import SideBySide
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.outbox import NO_REVISION, MessageRef, Outbox
from bot.matches.people import Person
from bot.matches.time import Clock, Instant
from bot.series.equal_luck import run_of, track_of
from bot.series.model import LoadedSeries
from bot.services.matches import Change, MatchService
from bot.services.series import SeriesClaim, SeriesService
from bot.storage.documents import Steps, Transaction
from bot.storage.invitations import InvitationStore
from bot.storage.match_store import MatchStore
from bot.storage.results import ResultStore
from bot.storage.series_store import SeriesStore
from games.core.comparison import ENTRANT
from games.core.types import Refusal


class SideBySideService:
    def __init__(
        self,
        store: SeriesStore,
        series: SeriesService,
        match_store: MatchStore,
        matches: MatchService,
        results: ResultStore,
        invitations: InvitationStore,
        clock: Clock,
    ) -> None:
        self._invitations = invitations
        self._store, self._series, self._match_store = store, series, match_store
        self._matches, self._results, self._clock = matches, results, clock

    async def load(self, series_id: int) -> tuple[SideBySide, Outbox] | None:
        return await self._series.find(series_id, SideBySide)

    async def start(self, lobby_id: int, person_id: int, check: Change, claim: SeriesClaim) -> LoadedSeries:
        """Turn a lobby that passes `check` into a series, which takes over its message."""
        opened: list[LoadedSeries] = []

        async def prepare(lobby: LoadedMatch) -> Steps:
            now, old = self._clock.now(), lobby.posts
            check(lobby.match, now)
            series = rules.from_lobby(lobby.match, person_id, old.channel_id, self._matches.new_seed(), now)
            posts = Outbox(
                old.channel_id,
                old.table and MessageRef(old.table.channel_id, old.table.message_id, NO_REVISION),
                litter=[*old.to_delete, *(place.table for place in old.elsewhere if place.table)],
            )
            opened[:] = [LoadedSeries(series, posts)]
            add = self._series.adding(opened[0], claim)

            def steps(transaction: Transaction) -> None:
                self._store.remove_lobby(transaction, lobby.match)
                add(transaction)

            return steps

        await self._match_store.change(lobby_id, prepare)
        return opened[0]

    async def rematch(self, series_id: int, person: Person, channel_id: int) -> int:
        """The id of the rematch. The first to ask opens it, and so does whoever finds it closed."""

        async def prepare(loaded: LoadedSeries) -> Steps | None:
            old, now = loaded.series, self._clock.now()
            assert isinstance(old, SideBySide)
            if old.rematch_id and (found := await self.load(old.rematch_id)) and found[0].takes_entries(now):
                return None
            await self._matches.check_room_for(person.id)
            others = [each for each in old.people.values() if each.id != person.id]
            asked = [each for each in others if not await self._invitations.refuses(each.id, person.id)]
            new = rules.rematch_of(old, person, asked, channel_id, self._matches.new_seed(), now)
            add = self._series.adding(LoadedSeries(new, Outbox(channel_id)), None)
            save = self._series.saving(loaded)

            def steps(transaction: Transaction) -> None:
                add(transaction)
                old.rematch_id = new.id
                save(transaction)

            return steps

        old = (await self._store.change(series_id, prepare)).series
        assert isinstance(old, SideBySide) and old.rematch_id
        return old.rematch_id

    async def join(self, series: SideBySide, person: Person) -> SideBySide:
        if series.has(person.id):
            return series
        await self._matches.check_room(series.match_for(person, 0, self._clock.now()))
        joined = await self._series.change(
            series.id, SideBySide, lambda each, now: rules.join(each, person, now)
        )
        assert isinstance(joined.series, SideBySide)
        return joined.series

    async def decline(self, series_id: int, person_id: int) -> None:
        await self._series.change(series_id, SideBySide, lambda each, now: rules.decline(each, person_id))

    async def from_lobby(self, lobby_id: int, guild_id: int | None, person_id: int) -> SideBySide | None:
        """The series that a lobby has become: in this server, or from a DM among the person's own."""
        key = rules.key_of_lobby(lobby_id)
        found = (
            [await self._store.with_key(guild_id, key)] if guild_id else await self._store.open_for(person_id)
        )
        series = (each.series for each in found if each and each.series.unique_key == key)
        return next((each for each in series if isinstance(each, SideBySide)), None)

    async def match_of(self, series: SideBySide, person_id: int) -> LoadedMatch:
        """A person's own match, which is opened now if the scheduler has not got to it yet."""
        own = series.find(person_id)
        if own in series.people and own is not None and not series.attempts[own].match_id:
            await self._series.run_due(series.id)
            series, _ = await self.load(series.id) or (series, None)
        if own is None or not series.attempts[own].match_id:
            raise Refusal("side-closed" if series.over else "side-not-in")
        if not (series.over or series.attempts[own].knows):
            await self._series.change(
                series.id, SideBySide, lambda each, now: _spare_the_call(each, own), shows=False
            )
        return await self._match_store.load(series.attempts[own].match_id)

    async def follow(self, match: Match) -> Steps | None:
        """Spare the call to somebody who has found their game by another way than its button."""
        if match.series and match.players[ENTRANT].presses == 1:
            with suppress(Refusal):
                loaded = await self._store.load_next_version(match.series.series_id)
                assert isinstance(loaded.series, SideBySide)
                if not loaded.series.attempts[match.series.number].knows:
                    _spare_the_call(loaded.series, match.series.number)
                    return self._series.saving(loaded)
        return None

    async def compare_if_due(self, series: SideBySide, now: Instant) -> None:
        """Read the runs from the matches themselves. A match that cannot be read counts as unfinished."""
        if series.closes_at is None or now.running < series.closes_at:
            return
        for attempt in series.attempts:
            with suppress(Refusal):
                match = (await self._match_store.load(attempt.match_id)).match
                attempt.run = run_of(match)
                attempt.track = await asyncio.to_thread(
                    track_of, match, await self._match_store.log(match.id)
                )
        rules.conclude(series, now)
        # Entering it again changes nothing, so a crash before the series is saved loses nothing.
        if outcome := rules.outcome_of(series, now):
            await self._results.enter_outcome(series.guild_id, outcome)


def _spare_the_call(series: SideBySide, entrant: int) -> None:
    series.attempts[entrant].knows = True
