"""`/next`, and telling a player that another match waits."""

from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.discord_ui.answers import Addition, MatchAnswers
from bot.discord_ui.handlers.finding import Finding
from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.people import Pace
from bot.screens import ids, sections
from bot.screens.controls import Style
from bot.screens.listing import waiting_since
from bot.screens.message import Message, lines
from bot.screens.naming import match_words
from bot.services.matches import MatchClaim
from bot.storage.settings import SettingsStore

NEXT = "next"
"""The context of a press on the screen that `/next` shows."""
LAST_LINES = 3
TOLD_SECONDS = 600


@dataclass
class Next:
    answers: MatchAnswers
    finding: Finding
    settings: SettingsStore
    _told: TTLCache[int, int] = field(default_factory=lambda: TTLCache(10_000, TOLD_SECONDS))
    """The waiting match that each person was last told of, so that a quick exchange does not repeat it."""

    @command("next")
    async def show(self, request: Request) -> None:
        if waiting := await self._waiting(request):
            request.context = NEXT
            await self.answers.privately(request, waiting[0])
        else:
            await request.say("next-none")

    @on(ids.Next)
    async def go_on(self, request: Request, pressed: ids.Next) -> None:
        await self.show(request)

    async def lead_on(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Answer a move with the next decision: in the same match if it has one, or else in another."""
        match, words = loaded.match, await request.words()
        if waiting_since(match, request.person_id) is not None:
            await request.update(await self.answers.own_screen(request, loaded))
        elif (waiting := await self._waiting(request)) and match.has_table:
            seat, own = match.seat_of(request.person_id), match_words(match, words.language)[0]
            story = sections.story(match, match.players[seat].read_to, seat, own)[-LAST_LINES:]
            ending = [sections.outcome(match, own)] if match.result else []
            notice = lines(words("next-played", game=own("name")), *story, *ending)
            await request.update(await self.answers.own_screen(request, waiting[0], notice=notice))
        else:
            last_word = None if waiting else words("next-done")
            await request.update(await self.answers.own_screen(request, loaded, notice=last_word))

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
        return [each for each in await self._waiting(request) if each.match.id != match.id]

    async def _waiting(self, request: Request) -> list[LoadedMatch]:
        """The matches that wait for the person, the one that has waited longest first."""
        listed = await self.finding.own_matches(request)
        since = {each.match.id: waiting_since(each.match, request.person_id) for each in listed}
        waiting = [each for each in listed if since[each.match.id] is not None]
        return sorted(waiting, key=lambda each: (since[each.match.id], each.match.id))
