"""A series, as delivery sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from msgspec.structs import replace

from bot.delivery.subject import EVERYONE, Findings, Subject
from bot.matches.calls import Call, CallReason, awake_from, reminder_time
from bot.matches.people import Notify, Person
from bot.matches.time import Instant
from bot.screens.message import Message
from bot.screens.series import scoreboard_notice, scoreboard_of
from bot.series.formats import format_of
from bot.series.large import work_on
from bot.series.model import LoadedSeries, Series
from bot.services.series import SeriesService
from bot.storage.series_store import SeriesStore
from bot.storage.settings import SettingsStore
from games.core.types import Seat


class SeriesSubject(Subject):
    def __init__(
        self, service: SeriesService, store: SeriesStore, loaded: LoadedSeries, to_call: Mapping[Seat, Person]
    ) -> None:
        self._service, self._store, self._series = service, store, (series := loaded.series)
        self._format = format_of(series)
        self.posts, self.name, self.guild_id = loaded.posts, f"Series {series.id}", series.guild_id
        self.revision, self.people, self.new_channel = series.revision, to_call, series.channel_id
        self.has_tables = bool(series.channel_id)

    @classmethod
    async def of(
        cls, service: SeriesService, store: SeriesStore, settings: SettingsStore, loaded: LoadedSeries
    ) -> Self:
        people = {index: each.person for index, each in enumerate(loaded.series.entrants) if each.person}
        called = await work_on(loaded.series, format_of(loaded.series).to_call, loaded.series)
        to_call = {
            index: replace(people[index], preferences=await settings.preferences(people[index].id))
            for index in called
        }
        return cls(service, store, loaded, to_call)

    def calls(self, now: Instant) -> list[Call]:
        if not (news := self._format.news(self._series)):
            return []
        is_posted = self.posts.called.get(EVERYONE, self._format.opening_news) == news
        owed = [] if is_posted else [Call(EVERYONE, now.running, CallReason.TURN)]
        for index, person in self.people.items():
            if person.preferences.notify is not Notify.SILENT:
                # Where a call and its reminder are both due, the reminder stands for both.
                owed += sorted(self._calls_of(index, news, now), key=lambda call: call.at)[:1]
        return owed

    def _calls_of(self, index: int, news: int, now: Instant) -> Iterator[Call]:
        preferences = self.people[index].preferences
        if (reminder := self._format.reminder(self._series)) and self.posts.reminded.get(index) != news:
            at = reminder_time(reminder.at, reminder.deadline, preferences, now)
            if at is not None:
                yield Call(index, at, CallReason.REMINDER)
        first = self._format.first_call(self._series, index)
        if first is not None and self.posts.called.get(index) != news:
            yield Call(index, awake_from(first, preferences, now), CallReason.TURN)

    def call_number(self, seat: Seat) -> int:
        return self._format.news(self._series)

    def table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        called = [self.people[call.seat] for call in calls if call.seat != EVERYONE]
        reminded = [self.people[call.seat] for call in calls if call.why is CallReason.REMINDER]
        return scoreboard_of(self._series, self.posts, now, called, reminded)

    async def drawn_table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        return await work_on(self._series, self.table, place, calls, now)

    def direct_message(self, seat: Seat, call: Call | None, now: Instant) -> Message:
        reminding = call is not None and call.why is CallReason.REMINDER
        return scoreboard_notice(self._series, self.posts, self.people[seat], reminding=reminding)

    async def conclude(self, findings: Findings) -> None:
        series = self._series
        if self._format.is_over(series):
            if findings.all_shown and not self._format.is_kept:
                await self._store.delete(series.id)
        elif findings.channel_lost and not series.lost:
            await self._service.change(series.id, Series, _note_lost_channel)

    async def redraw(self) -> None:
        await self._service.change(self._series.id, Series, lambda series, now: None)


def _note_lost_channel(series: Series, now: Instant) -> None:
    series.lost = True
