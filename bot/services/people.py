"""Changing what a person has chosen."""

from typing import Literal

from msgspec.structs import replace

from bot.matches import seating
from bot.matches.model import Match
from bot.matches.people import Preferences
from bot.matches.time import Instant
from bot.services.matches import MatchService
from bot.storage.match_store import MatchStore
from bot.storage.settings import Mailbox, SettingsStore


class PeopleService:
    def __init__(self, settings: SettingsStore, store: MatchStore, matches: MatchService) -> None:
        self._settings, self._store, self._matches = settings, store, matches

    async def change_preferences(self, person_id: int, **fields: object) -> Preferences:
        """Set these fields alone, so that two changes at once both hold. Returns the whole."""

        def follow(match: Match, now: Instant) -> None:
            if own := seating.preferences_in(match, person_id):
                seating.follow_preferences(match, person_id, replace(own, **fields))

        preferences = await self._settings.change_preferences(person_id, **fields)
        # Each match keeps a copy, so that a move reads one row.
        for loaded in await self._store.open_naming(person_id):
            await self._matches.change_privately(loaded.match.id, follow)
        return preferences

    async def note_told(self, person_id: int, what: Literal["advised", "asked_zone"]) -> None:
        """Note that a person has been told or asked something that comes only once."""
        await self._settings.change_mailbox(person_id, **{what: True})

    async def try_dms_again(self, person_id: int) -> None:
        await self._settings.set_mailbox(person_id, Mailbox())
