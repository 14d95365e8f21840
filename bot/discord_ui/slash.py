"""What all slash commands share: their words, their suggestions, and telling Discord of them."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.discord_ui.request import Request
from bot.screens.controls import MENU_ITEMS
from bot.screens.message import LONGEST_ITEM, clipped
from bot.screens.words import LANGUAGES, Words, language_of
from bot.storage.installation import Installation
from games.core.types import Refusal

log = logging.getLogger(__name__)


def said(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words()(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key, language = string.extras.get("key"), language_of(locale)
        return Words(language)(key) if key and language != LANGUAGES[0] else None


async def suggestions(
    interaction: discord.Interaction,
    suggest: Callable[..., Awaitable[list[tuple[str, str]]]],
    *arguments: object,
) -> list[app_commands.Choice[str]]:
    """`suggest` gives labels with their values."""
    try:
        found = await suggest(Request(interaction), *arguments)
    except Refusal:
        return []
    return [
        app_commands.Choice(name=clipped(label, LONGEST_ITEM), value=value)
        for label, value in found[:MENU_ITEMS]
    ]


async def sync_if_changed(tree: app_commands.CommandTree, installation: Installation) -> None:
    """Discord allows only so many command changes a day, and a crashing bot may start far more often."""
    translator = Translator()
    await tree.set_translator(translator)
    commands = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(
        json.dumps([tree.client.application_id, commands], sort_keys=True).encode()
    ).hexdigest()
    # Asking costs nothing, and catches a database that has met another Discord than this one.
    if digest != await installation.commands_hash() or len(await tree.fetch_commands()) != len(commands):
        await tree.sync()
        await installation.set_commands_hash(digest)
        log.info("Told Discord of %s commands", len(commands))
