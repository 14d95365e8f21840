"""`/rules`, `/help` and `/roll`."""

import asyncio
import re
import secrets

from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.screens import box
from bot.screens.loose_dice import loose_dice
from bot.screens.words import Words
from games.core.types import Refusal

MOST_DICE, MOST_SIDES = 20, 100
DICE = re.compile(r"(\d{0,4})(?:[dz](\d{0,4}))?", re.ASCII)


async def suggest_games(request: Request, typed: str) -> list[tuple[str, str]]:
    language = (await request.words()).language
    return [(Words(language, game_id)("name"), game_id) for game_id in box.search(typed)]


@route("rules")
async def rules(request: Request, game: str | None = None) -> None:
    game = game or next(iter(request.values), None)
    if game is None:
        await show_help(request)
        return
    person = await request.person()
    # The example that the picture shows is played out on first use.
    message = await asyncio.to_thread(
        box.rules,
        box.game_named(game, await request.words()),
        person.language,
        text_only=person.preferences.text_only,
        playable=request.interaction.guild_id is not None and not request.on_table,
    )
    await request.reply(message)


async def show_help(request: Request) -> None:
    await request.reply(box.guide(await request.words()))


async def roll(request: Request, dice: str) -> None:
    parts = DICE.fullmatch("".join(dice.lower().split()))
    count, sides = (int(parts[1] or 1), int(parts[2] or 6)) if parts else (0, 0)
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise Refusal("dice", dice=dice, most=MOST_DICE, sides=MOST_SIDES)
    words = await request.words()
    if guild_id := request.interaction.guild_id:
        settings = await request.services.directory.server(guild_id)
        words = Words(request.public_language(settings))
    faces = [secrets.randbelow(sides) + 1 for _ in range(count)]
    await request.post(loose_dice(request.presser.name, faces, sides, words))
