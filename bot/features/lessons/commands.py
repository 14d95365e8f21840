"""`/learn`."""

from dataclasses import dataclass

from bot.discord_ui.answers import Addition, MatchAnswers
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

    def __post_init__(self) -> None:
        self.answers.additions.append(self._teach)

    async def is_new_to(self, person_id: int, game_id: str) -> bool:
        """Whether they have neither finished a match of a game nor taken its lesson."""
        return await self.lessons.is_new_to(person_id, game_id)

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

    async def _teach(self, request: Request, loaded: LoadedMatch) -> Addition | None:
        if (progress := await self.lessons.follow(loaded.match)) is None:
            return None
        words = await request.words()
        return Addition(sentences(progress, words), buttons(loaded.match, words))
