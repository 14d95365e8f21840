"""`/next`: one decision after another, across a person's matches."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.handlers.orders import offer_orders
from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.discord_ui.waiting import Waiting
from bot.matches.loaded import LoadedMatch
from bot.matches.waits import waiting_since
from bot.screens import ids, news, sections
from bot.screens.invitations import direct_call
from bot.screens.message import lines
from bot.screens.naming import match_words
from bot.services.matches import MatchClaim

NEXT = "next"
"""The context of a press on the screen that `/next` shows."""
LAST_LINES = 3


@dataclass
class Next:
    answers: MatchAnswers
    waiting: Waiting

    @command("next")
    async def show(self, request: Request) -> None:
        if waiting := await self.waiting.matches(request):
            request.context = NEXT
            await self.answers.privately(request, waiting[0])
        elif invited := await self.waiting.invitations(request):
            await request.show(direct_call(invited[0].match, invited[0].posts, await request.person()))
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
        elif (waiting := await self.waiting.matches(request)) and match.has_table:
            seat, own = match.seat_of(request.person_id), match_words(match, words.language)[0]
            last_press = max(match.players[each].read_to for each in match.seats_of(request.person_id))
            reader = None if match.is_on_shared_phone(seat) else seat
            story = news.story(match, last_press, reader, own)[-LAST_LINES:]
            ending = [sections.outcome(match, own)] if match.result else []
            notice = lines(words("next-played", game=own("name")), *story, *ending)
            await request.update(await self.answers.own_screen(request, waiting[0], notice=notice))
            await offer_orders(request, loaded)
        else:
            last_word = None if waiting else words("next-done")
            await request.update(await self.answers.own_screen(request, loaded, notice=last_word))
