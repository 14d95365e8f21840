"""Say, and muting it."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import seating, talk
from bot.screens.talk import Mute, Say, panel
from bot.services.matches import MatchService
from bot.services.people import PeopleService


@dataclass
class Talk:
    answers: MatchAnswers
    matches: MatchService
    people: PeopleService

    @on(Say)
    async def say(self, request: Request, pressed: Say) -> None:
        if (phrase := pressed.phrase) is None:
            is_muted = (await request.person()).preferences.mutes_talk
            await request.show(panel(pressed.match_id, await request.words(), is_muted=is_muted))
            return
        await self.answers.change(
            request,
            pressed.match_id,
            lambda match, now: talk.say(match, request.person_id, phrase, now, request.seat),
            "done-say",
        )

    @on(Mute)
    async def mute(self, request: Request, pressed: Mute) -> None:
        preferences = await self.people.change_preferences(
            request.person_id, mutes_talk=pressed.answer == "on"
        )
        # That reaches the open matches, and this one may be over.
        await self.matches.change_privately(
            pressed.match_id,
            lambda match, now: seating.follow_preferences(match, request.person_id, preferences),
        )
        await request.show(panel(pressed.match_id, await request.words(), is_muted=preferences.mutes_talk))
