"""Changing what a person has chosen."""

from bot.matches import seating
from bot.matches.people import Preferences
from bot.services.matches import MatchService
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore


class PeopleService:
    def __init__(self, settings: SettingsStore, store: MatchStore, matches: MatchService) -> None:
        self._settings, self._store, self._matches = settings, store, matches

    async def set_preferences(self, person_id: int, preferences: Preferences) -> None:
        await self._settings.set_preferences(person_id, preferences)
        # Each match keeps a copy, so that a move reads one row.
        for loaded in await self._store.open_for(person_id):
            await self._matches.change_privately(
                loaded.match.id, lambda match, now: seating.follow_preferences(match, person_id, preferences)
            )
