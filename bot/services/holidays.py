"""`/away`: stopping a person's clocks, within a yearly allowance."""

from typing import ClassVar

from msgspec import field

from bot.matches.time import DAY, Clock
from bot.services.people import PeopleService
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.settings import SettingsStore
from games.core.types import Refusal

DAYS_A_YEAR = 30
YEAR = 365 * DAY


class Holidays(FeatureValue):
    stored_as: ClassVar[str] = "holidays"
    spans: list[tuple[int, int]] = field(default_factory=list)
    """When each of the last year's began and ended, in running time."""


class HolidayService:
    def __init__(
        self, data: FeatureData, settings: SettingsStore, people: PeopleService, clock: Clock
    ) -> None:
        self._data, self._settings, self._people, self._clock = data, settings, people, clock

    async def take(self, person_id: int, days: int) -> tuple[int, int]:
        """Be away for so many days from now, or with 0 be back. Returns the end, and the days left."""
        now, preferences = self._clock.now().running, await self._settings.preferences(person_id)
        known = await self._data.get(Holidays, person_id=person_id)
        spans = [(start, min(end, now)) for start, end in known.spans if end > now - YEAR]
        # The sum is rounded, and not each holiday, so that a correction costs only the time that has passed.
        left = max(0, DAYS_A_YEAR - round(sum(end - start for start, end in spans) / DAY))
        if days > left:
            raise Refusal("holiday-too-long", left=left, most=DAYS_A_YEAR)
        since = now if days and preferences.away_until <= now else preferences.away_from
        until = now + days * DAY if days else min(preferences.away_until, now)
        await self._data.put(Holidays([*spans, (now, until)] if days else spans), person_id=person_id)
        await self._people.change_preferences(person_id, away_from=since, away_until=until)
        return until, left - days
