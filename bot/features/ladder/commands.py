"""`/ladder`, and what people press on its message."""

from contextlib import suppress
from dataclasses import dataclass

from discord import app_commands
from sqlalchemy.exc import IntegrityError

from bot.discord_ui.channels import check_channel, wants_thread
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.features.ladder import rules, screens
from bot.features.ladder.model import Ladder, key_of
from bot.features.ladder.service import LadderService
from bot.matches.people import NOBODY, ServerSettings
from bot.screens.box import title_meant
from bot.screens.confirming import question
from bot.screens.game_names import Title, nearest_titles
from bot.screens.words import Words
from bot.services.servers import ServerService
from games.core.types import Refusal
from games.registry import game_ids, game_of


async def _suggest_duels(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    language = (await request.words()).language
    return [(each.label(language), each.id) for each in nearest_titles(typed) if game_of(each.game_id).duel]


def _duel_meant(text: str, words: Words) -> Title:
    if game_of((title := title_meant(text, words)).game_id).duel:
        return title
    duels = (Words(words.language, id)("name") for id in game_ids() if game_of(id).duel)
    raise Refusal("ladder-duels-only", games=words.listing(duels))


@dataclass
class Ladders:
    answers: SeriesAnswers
    ladders: LadderService
    servers: ServerService

    @command("ladder", {"game": _suggest_duels}, game="command-ladder-game")
    @app_commands.guild_only()
    async def ladder(self, request: Request, game: Text | None = None) -> None:
        title = _duel_meant(game, await request.words()) if game else None
        settings = await check_channel(request, self.servers, opening=True)
        if title and not await self._find(request, title):
            # Somebody else may be quicker, and then theirs is shown.
            with suppress(IntegrityError):
                await self.answers.open(request, _new(request, title, settings))
                return
        if (found := await self._find(request, title)) is None:
            raise Refusal("ladder-none")
        if (
            found.lost
            or found.channel_id == request.channel_id
            or request.interaction.permissions.manage_guild
        ):
            await self.answers.bring_here(request, found.id)
        else:
            await request.reply((await request.words())("ladder-elsewhere", channel=f"<#{found.channel_id}>"))

    async def _find(self, request: Request, title: Title | None) -> Ladder | None:
        """The ladder of a game, or without one the likeliest to be meant."""
        ladders = await self.ladders.in_server(request.guild_id)
        if title:
            key = key_of(game_of(title.game_id), title.options)
            ladders = [each for each in ladders if each.unique_key == key]
        here, person_id = request.channel_id, request.person_id
        return max(ladders, key=lambda each: (each.channel_id == here, each.has(person_id)), default=None)

    @on(screens.Press)
    async def press(self, request: Request, pressed: screens.Press) -> None:
        id, person = pressed.series_id, request.presser
        if pressed.key == "join":
            await self.answers.change(request, id, Ladder, lambda own, now: rules.join(own, person, now))
            return
        ladder, words = await self.ladders.load(id, request.guild_id), await request.words()
        if pressed.key == "challenge":
            away, now = await self.ladders.holidays(ladder), request.now.running
            rules.require_may_challenge(ladder, person.id, away, now)
            reach = rules.within_reach(ladder, person.id, away, now)
            await request.reply(screens.choice(ladder, person.id, reach, words))
        elif pressed.key == "leave" and _has_something_to_lose(ladder, person.id):
            await request.reply(question(words, "ladder-leave", screens.Press(id, "really-leave")))
        else:
            await self.answers.change(request, id, Ladder, lambda own, now: rules.leave(own, person.id))

    @on(screens.Pick)
    async def pick(self, request: Request, pressed: screens.Pick) -> None:
        ladder = await self.ladders.load(pressed.series_id, request.guild_id)
        threaded = wants_thread(request, await check_channel(request, self.servers, opening=True))
        await self.ladders.challenge(ladder, request.presser, pressed.defender_id, threaded=threaded)
        await request.say("ladder-challenged")


def _new(request: Request, title: Title, settings: ServerSettings) -> Ladder:
    game = game_of(title.game_id)
    return Ladder(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        language=request.public_language(settings),
        host_id=NOBODY.id,
        pace=rules.CLOCK.pace,
        time_control=rules.CLOCK,
        game_id=game.id,
        options=title.options if game.variant(title.options) != game.id else {},
    )


def _has_something_to_lose(ladder: Ladder, person_id: int) -> bool:
    return ladder.index_of(person_id) < len(ladder.entrants) - 1 or bool(ladder.challenges_of(person_id))
