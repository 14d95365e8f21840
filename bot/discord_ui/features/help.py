"""`/rules`, `/help` and `/roll`."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from bot.discord_ui.options import suggest_games
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.screens import box, ids, reading
from bot.screens.loose_dice import loose_dice
from bot.screens.words import Words
from bot.storage.settings import SettingsStore
from bot.workers.thinker import Thinker


@dataclass
class Help:
    settings: SettingsStore
    thinker: Thinker
    _examples: dict[str, object] = field(default_factory=dict)

    @command("help")
    async def show_help(self, request: Request) -> None:
        await request.reply(box.guide(await request.words()))

    @command("rules", {"game": suggest_games}, game="command-game")
    async def rules(self, request: Request, game: Text | None = None) -> None:
        if game is None:
            await self.show_help(request)
            return
        person, game_id = await request.person(), box.game_named(game, await request.words())
        if game_id not in self._examples and not person.preferences.text_only:
            self._examples[game_id] = await self.thinker.run(partial(box.example, game_id), owner=person.id)
        message = box.rules(
            game_id,
            person.language,
            text_only=person.preferences.text_only,
            playable=request.interaction.guild_id is not None and not request.on_table,
            view=self._examples.get(game_id),
        )
        await request.reply(message)

    @on(ids.Rules)
    async def open_rules(self, request: Request, pressed: ids.Rules) -> None:
        await self.rules(request, pressed.game_id or request.values[0])

    @command("roll", dice="command-dice")
    async def roll(self, request: Request, dice: Text = "1d6") -> None:
        number, sides, modifier = reading.dice(dice)
        words = await request.words()
        if guild_id := request.interaction.guild_id:
            words = Words(request.public_language(await self.settings.server(guild_id)))
        faces = [secrets.randbelow(sides) + 1 for _ in range(number)]
        await request.post(loose_dice(request.presser.name, faces, sides, words, modifier))
