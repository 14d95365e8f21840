"""Finding the matches that wait for a person, and telling them of those."""

from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.discord_ui.access import is_within_reach
from bot.discord_ui.feature import Addition
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.people import Pace
from bot.screens import ids
from bot.screens.controls import Style
from bot.screens.listing import most_urgent_first, waiting_since
from bot.screens.message import Message
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore

TOLD_SECONDS = 600


@dataclass
class Waiting:
    store: MatchStore
    settings: SettingsStore
    _told: TTLCache[int, int] = field(default_factory=lambda: TTLCache(10_000, TOLD_SECONDS))
    """The waiting match that each person was last told of, so that a quick exchange does not repeat it."""

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition | None:
        """For a private screen with nothing left to decide: the way to the matches that wait."""
        if not (others := await self._others(request, loaded.match)):
            return None
        words = await request.words()
        return Addition(
            words("next-waits", count=len(others)), [ids.Next().button(words("next-go"), Style.PRIMARY)]
        )

    async def after_change(self, request: Request, loaded: LoadedMatch) -> None:
        """Say privately that another match waits, after a move that was answered in public."""
        match = loaded.match
        is_private = request.on_ephemeral or request.on_dm or not match.has_table
        seat = match.find_seat(request.person_id)
        if is_private or seat is None or not match.players[seat].has_acted or match.pace is Pace.LIVE:
            return
        others = await self._others(request, match)
        if others and self._told.get(request.person_id) != others[0].match.id:
            self._told[request.person_id], words = others[0].match.id, await request.words()
            button = ids.Next().button(words("next-go"), Style.PRIMARY)
            await request.reply(Message(words("next-waits", count=len(others)), (button,)))

    async def _others(self, request: Request, match: Match) -> list[LoadedMatch]:
        """The other matches that wait, once this one no longer does."""
        if waiting_since(match, request.person_id) is not None:
            return []
        if match.is_open and not await self.settings.rings.has_several_matches(request.person_id):
            return []
        return [each for each in await self.matches(request) if each.match.id != match.id]

    async def matches(self, request: Request) -> list[LoadedMatch]:
        """The matches that wait for the person, the most urgent first."""
        person_id = request.person_id
        listed = [each for each in await self.store.open_for(person_id) if is_within_reach(request, each)]
        waiting = [each for each in listed if waiting_since(each.match, person_id) is not None]
        return most_urgent_first(waiting, person_id)
