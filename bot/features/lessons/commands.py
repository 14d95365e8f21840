"""`/learn`."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.feature import Addition
from bot.discord_ui.options import suggest_games
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.features.lessons.screens import Learn, buttons, sentences
from bot.features.lessons.service import LessonService
from bot.matches.loaded import LoadedMatch
from bot.screens.box import game_named


@dataclass
class Lessons:
    answers: MatchAnswers
    lessons: LessonService

    @command("learn", {"game": suggest_games}, game="command-game")
    async def learn(self, request: Request, game: Text) -> None:
        game_id, person = game_named(game, await request.words()), await request.person()
        guild_id = request.home_id
        await self.answers.commit(
            request,
            lambda claim: self.lessons.start(game_id, person, guild_id, request.channel_id, claim),
            self.answers.privately,
            once=True,
        )

    @on(Learn)
    async def offered(self, request: Request, pressed: Learn) -> None:
        await self.learn(request, pressed.game_id)

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition:
        progress, words = await self.lessons.progress(loaded.match), await request.words()
        return Addition(sentences(progress, words), buttons(loaded.match, words))
