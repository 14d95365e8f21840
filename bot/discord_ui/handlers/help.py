"""`/rules`, `/help` and `/roll`."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from bot.discord_ui.options import suggest_variants
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.screens import box, ids, reading, variants
from bot.screens.game_names import Title, title_named
from bot.screens.loose_dice import Thrown, loose_dice
from bot.screens.words import Words
from bot.services.servers import ServerService
from bot.storage.match_store import MatchStore
from bot.workers.thinker import Thinker
from games.registry import game_of


@dataclass
class Help:
    store: MatchStore
    servers: ServerService
    thinker: Thinker
    _examples: dict[tuple[str, str], object] = field(default_factory=dict)

    @command("help")
    async def show_help(self, request: Request) -> None:
        await request.reply(box.guide(await request.words()))

    @command("rules", {"game": suggest_variants}, game="command-game")
    async def rules(self, request: Request, game: Text | None = None) -> None:
        """Unless a variant is named, the asker's match in this channel decides which rules are meant."""
        title = title_named(game) if game else None
        if game and not title:
            await request.reply(box.unknown_game(game, await request.words(), box.title_rules_id))
            return
        own = [
            box.rules_id(each.match)
            for each in await self.store.open_for(request.person_id)
            if each.posts.channel_id == request.channel_id and title in (None, Title(each.match.game_id))
        ]
        if own or title:
            await self.open_rules(request, own[0] if own else box.title_rules_id(title))
        else:
            await self.show_help(request)

    @on(ids.Rules)
    async def open_rules(self, request: Request, pressed: ids.Rules) -> None:
        person, game_id = await request.person(), pressed.game_id or request.values[0]
        options = variants.unpacked(pressed.options)
        key = game_id, variants.key(game_of(game_id), options)
        if key not in self._examples and not person.preferences.text_only:
            self._examples[key] = await self.thinker.run(partial(box.example, *key), owner=person.id)
        message = box.rules(
            game_id,
            person.language,
            text_only=person.preferences.text_only,
            playable=not request.on_table,
            view=self._examples.get(key),
            options=options,
        )
        await request.reply(message)

    @command("roll", dice="command-dice")
    async def roll(self, request: Request, dice: Text = "1d6") -> None:
        kinds = reading.dice_sum(dice)
        words = await request.words()
        if guild_id := request.interaction.guild_id:
            words = Words(request.public_language(await self.servers.settings(guild_id)))
        first, *others = map(_throw, kinds)
        name, modifier = request.presser.name, kinds[0].modifier
        await request.post(loose_dice(name, first.faces, first.sides, words, modifier, others))


def _throw(dice: reading.Dice) -> Thrown:
    faces = [secrets.randbelow(dice.sides) + 1 for _ in range(abs(dice.number))]
    return Thrown(faces, dice.sides, 1 if dice.number > 0 else -1)
