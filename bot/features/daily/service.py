"""The daily challenge: finding the day's, one try at it for each person, and the turn of the day."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from sqlalchemy.exc import IntegrityError

from bot.features.daily import rules
from bot.features.daily.entries import DailyEntries
from bot.features.daily.rules import Daily, OwnResult, Podium
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.people import NOBODY, Pace, Person
from bot.matches.time import Clock, Instant
from bot.series.equal_luck import entrant_of, options_for, run_of
from bot.services.matches import MatchService
from bot.services.series import SeriesService
from bot.storage.documents import ATTEMPTS, Steps, Transaction, Unreadable, together
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.series_store import SeriesStore
from bot.workers.thinker import Thinker
from games.core.comparison import ENTRANT
from games.core.types import Refusal

ONE_DAY = timedelta(days=1)
RECENT_TRIES = 24
"""Those of two days, in every game that has a challenge."""


class DailySettings(FeatureValue):
    stored_as: ClassVar[str] = "daily"

    zone: str = "UTC"
    channel_id: int = 0
    """Where the day's game is posted, if anywhere."""


class Streak(FeatureValue):
    """The days in a row on which a person has finished a challenge in a server."""

    stored_as: ClassVar[str] = "daily-streak"

    days: int = 0
    until: date = date.min


class DailyService:
    def __init__(
        self,
        store: SeriesStore,
        series: SeriesService,
        entries: DailyEntries,
        match_store: MatchStore,
        matches: MatchService,
        data: FeatureData,
        thinker: Thinker,
        clock: Clock,
    ) -> None:
        self._store, self._series, self._entries = store, series, entries
        self._match_store, self._matches = match_store, matches
        self._data, self._thinker, self._clock = data, thinker, clock

    async def settings(self, guild_id: int) -> DailySettings:
        return await self._data.get(DailySettings, guild_id=guild_id)

    async def configure(self, guild_id: int, language: str, settings: DailySettings) -> None:
        """Store a server's settings, and post today's challenge in a channel that is new."""

        def move(daily: Daily, now: Instant) -> None:
            daily.move_to(settings.channel_id, now)
            daily.moves += 1

        await self._data.put(settings, guild_id=guild_id)
        today = await self.today(guild_id, language)
        if today.channel_id != settings.channel_id or today.lost:
            await self._series.change(today.id, Daily, move)

    async def today(self, guild_id: int, language: str, game_id: str | None = None) -> Daily:
        """The day's challenge in a game, or else in the day's own. The first to ask for it opens it."""
        settings, now = await self.settings(guild_id), self._clock.now()
        day = rules.day_at(now, settings.zone)
        for _ in range(ATTEMPTS):
            game = game_id or rules.game_on(day)
            found = await self._store.with_key(guild_id, rules.key_of(day, game))
            if found is None:
                # The next round finds it, or that of somebody who was quicker.
                with suppress(IntegrityError):
                    await self._series.open(self._new(guild_id, language, day, game, settings, now))
            elif isinstance(found.series, Daily) and now.running < found.series.ends_at:
                return found.series
            else:
                # The time zone has been moved back into a day that is over.
                day += ONE_DAY
        raise Refusal("busy")

    def _new(
        self, guild_id: int, language: str, day: date, game_id: str, settings: DailySettings, now: Instant
    ) -> Daily:
        return Daily(
            guild_id=guild_id,
            channel_id=settings.channel_id if game_id == rules.game_on(day) else 0,
            language=language,
            host_id=NOBODY.id,
            pace=Pace.DAILY,
            since=now.running,
            game_id=game_id,
            options=options_for(game_id, {}),
            seed=self._matches.new_seed(),
            ends_at=rules.end_of(day, settings.zone, now),
            day=day,
        )

    async def left_over(self, today: Daily, person_id: int) -> LoadedMatch | None:
        """A person's try from the day before, while they can still finish it."""
        for each in await self._entries.latest(today.guild_id, person_id, RECENT_TRIES):
            found = await self._series.find(each.series_id, Daily) if each.is_open else None
            if found and found[0].day < today.day:
                return await self._match_store.load(each.match_id)
        return None

    async def last_checkable(self, guild_id: int, person_id: int) -> tuple[Daily, Match] | None:
        """A person's latest try whose seed is no longer secret."""
        for each in await self._entries.latest(guild_id, person_id, RECENT_TRIES):
            if (found := await self._series.find(each.series_id, Daily)) and found[0].over:
                return found[0], (await self._match_store.load(each.match_id)).match
        return None

    async def before_erasure(self, person_id: int) -> None:
        """Keep somebody who is erased from a second try at the same luck."""

        def note(daily: Daily, now: Instant) -> None:
            if not daily.is_closed:
                daily.note_erased(person_id)

        for series_id in await self._entries.open_challenges_of(person_id):
            with suppress(Unreadable):
                await self._series.change(series_id, Daily, note, shows=False)

    async def match_of(self, daily: Daily, person: Person) -> LoadedMatch:
        """A person's one try, which is opened if they have had none."""
        for _ in range(ATTEMPTS):
            if match_id := await self._entries.match_id(daily.id, person.id):
                return await self._match_store.load(match_id)
            await self._matches.check_room_for(person.id)
            with suppress(IntegrityError):
                await self._open_match(daily, person)
        raise Refusal("busy")

    async def _open_match(self, daily: Daily, person: Person) -> None:
        loaded = LoadedMatch(daily.match_for(person, 0, self._clock.now()), Outbox(daily.channel_id))
        add = self._matches.adding(loaded, None)

        def steps(transaction: Transaction) -> None:
            add(transaction)
            self._entries.add(transaction, daily.id, person.id, loaded.match.id)

        await self._match_store.commit(steps)

    async def follow(self, match: Match) -> Steps | None:
        """Count a match that is finished, and its person's streak. Doing so again changes nothing."""
        person = _finisher(match)
        if not (
            person and match.series and (found := await self._series.find(match.series.series_id, Daily))
        ):
            return None
        daily, whose = found[0], {"guild_id": match.guild_id, "person_id": person.id}
        streak = await self._data.get(Streak, **whose)
        if streak.until < daily.day:
            streak = Streak(streak.days + 1 if streak.until + ONE_DAY == daily.day else 1, daily.day)
        merit = daily.comparison.merit(run_of(match))
        return together(
            self._entries.finishing(daily.id, match.id, merit), self._data.putting(streak, **whose)
        )

    async def standing(self, daily: Daily, match: Match) -> OwnResult | None:
        """How a match stands among the day's, if it is finished."""
        if (person := _finisher(match)) is None:
            return None
        run, streak = (
            run_of(match),
            await self._data.get(Streak, guild_id=daily.guild_id, person_id=person.id),
        )
        return OwnResult(run, *await self._entries.rank(daily.id, daily.comparison.merit(run)), streak.days)

    async def when_due(self, daily: Daily, now: Instant) -> None:
        if daily.over:
            return
        if now.running < daily.ends_at:
            job = partial(rules.run_of_hard, daily)
            daily.hard = daily.hard or await self._thinker.run(
                job, owner=daily.guild_id, key=(Daily, daily.id)
            )
            return
        rules.close(daily, now, has_open_tries=await self._entries.has_open_tries(daily.id))
        if daily.game_id == rules.game_on(daily.day) and not daily.lost:
            await self._post_next(daily)

    async def _post_next(self, old: Daily) -> None:
        """Open the next day's challenge if the server has it posted, with this one's winners so far."""
        if not (await self.settings(old.guild_id)).channel_id:
            return
        best = []
        for match_id in await self._entries.best(old.id, rules.WINNERS_SHOWN):
            with suppress(Refusal):
                best.append((await self._match_store.load(match_id)).match)
        runs = [run_of(match) for match in best]
        ranks = [await self._entries.rank(old.id, old.comparison.merit(run)) for run in runs]

        def announce(daily: Daily, now: Instant) -> None:
            daily.entrants = [entrant_of(match.players[ENTRANT].person or NOBODY) for match in best]
            daily.yesterday = Podium(old.game_id, runs, [rank.place for rank in ranks], ranks[0].among)

        new = await self.today(old.guild_id, old.language)
        if best and new.day == old.day + ONE_DAY:
            await self._series.change(new.id, Daily, announce)


def _finisher(match: Match) -> Person | None:
    person = match.players[ENTRANT].person
    return person if run_of(match).finished and person != NOBODY else None
