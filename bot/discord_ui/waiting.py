"""Finding the matches that wait for a person, and telling them of those."""

from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.discord_ui.access import is_within_reach
from bot.discord_ui.feature import Addition
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.model import NO_SERVER
from bot.matches.waits import waiting_since
from bot.screens import ids
from bot.screens.controls import Style
from bot.screens.listing import most_urgent_first
from bot.screens.message import Message
from bot.screens.words import Words
from bot.storage.match_store import MatchStore

TOLD_SECONDS = 600


@dataclass
class Waiting:
    store: MatchStore
    _told: TTLCache[int, int] = field(default_factory=lambda: TTLCache(10_000, TOLD_SECONDS))
    """The waiting match that each person was last told of, so that a quick exchange does not repeat it."""

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition | None:
        """For a private screen with nothing left to decide: the way to the matches that wait."""
        if not (others := await self._others(request, loaded)):
            return None
        words = await _words(request, loaded)
        # A DM stays, and nothing would keep the count true.
        count = "" if request.on_dm else words("next-waits", count=len(others))
        return Addition(count, [ids.Next().button(words("next-go"), Style.PRIMARY)])

    async def after_change(self, request: Request, loaded: LoadedMatch) -> None:
        """Say privately that another match waits, after a move that was answered in public."""
        match = loaded.match
        is_private = request.on_ephemeral or request.on_dm or not match.has_table
        seat = match.find_seat(request.person_id)
        if is_private or seat is None or not match.players[seat].has_acted or match.pace.is_live:
            return
        others = await self._others(request, loaded)
        if others and self._told.get(request.person_id) != others[0]:
            self._told[request.person_id], words = others[0], await _words(request, loaded)
            button = ids.Next().button(words("next-go"), Style.PRIMARY)
            await request.reply(Message(words("next-waits", count=len(others)), (button,)))

    async def _others(self, request: Request, loaded: LoadedMatch) -> list[int]:
        """The ids of the other matches that wait here, once this one no longer does."""
        if waiting_since(loaded.match, request.person_id) is not None:
            return []
        servers = await self.store.other_waits(request.person_id, loaded)
        return sorted(id for id, server_id in servers.items() if request.home_id in (NO_SERVER, server_id))

    async def matches(self, request: Request) -> list[LoadedMatch]:
        """The matches that wait for the person, the most urgent first."""
        person_id = request.person_id
        listed = [each for each in await self.store.open_for(person_id) if is_within_reach(request, each)]
        waiting = [each for each in listed if waiting_since(each.match, person_id) is not None]
        return most_urgent_first(waiting, person_id)

    async def invitations(self, request: Request) -> list[LoadedMatch]:
        invited = await self.store.invitations_for(request.person_id)
        return [each for each in invited if is_within_reach(request, each)]


async def _words(request: Request, loaded: LoadedMatch) -> Words:
    """In the person's language, which a match that seats them knows without a query."""
    if (seat := loaded.match.find_seat(request.person_id)) is None:
        return await request.words()
    return Words(loaded.match.people[seat].language)
