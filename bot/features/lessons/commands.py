"""`/learn`."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.feature import Addition
from bot.discord_ui.options import suggest_variants
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.features.lessons.screens import Learn, buttons, sentences
from bot.features.lessons.service import LessonService
from bot.matches.loaded import LoadedMatch
from bot.screens import variants
from bot.screens.box import title_meant
from bot.services.servers import ServerService
from games.core.options import Options
from games.lessons.registry import lesson_of


@dataclass
class Lessons:
    answers: MatchAnswers
    lessons: LessonService
    servers: ServerService

    @command("learn", {"game": suggest_variants}, game="command-game")
    async def learn(self, request: Request, game: Text) -> None:
        """Teach the game that `/play` would start under that name."""
        title, usual = (
            title_meant(game, await request.words()),
            await self.servers.default_options(request.home_id),
        )
        await self._start(request, title.game_id, usual.get(title.game_id, {}) | title.options)

    @on(Learn)
    async def offered(self, request: Request, pressed: Learn) -> None:
        await self._start(request, pressed.game_id, variants.unpacked(pressed.variant))

    async def _start(self, request: Request, game_id: str, options: Options) -> None:
        lesson, person = lesson_of(game_id, options), await request.person()
        await self.answers.commit(
            request,
            lambda claim: self.lessons.start(lesson, person, request.home_id, request.channel_id, claim),
            self.answers.privately,
            once=True,
        )

    async def addition(self, request: Request, loaded: LoadedMatch) -> Addition:
        progress, words = await self.lessons.progress(loaded.match), await request.words(loaded.match.game_id)
        return Addition(sentences(progress, words), buttons(loaded.match, words))
