"""Declaring a feature's slash commands and controls, and telling Discord of the commands."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.discord_ui.transport.internals import Json, RawCalls
from bot.discord_ui.transport.request import Request
from bot.errors import SetupError
from bot.screens.custom_id import CustomId
from bot.screens.words import LANGUAGES, Words, language_of
from bot.storage.installation import Installation

__all__ = ["Text", "command", "on"]

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[..., Awaitable[None]]
Suggest: TypeAlias = Callable[[Any, Request, str], Awaitable[list[tuple[str, str]]]]
"""Given the feature and what has been typed, gives labels with their values."""
Text: TypeAlias = app_commands.Range[str, 1, 200]
H = TypeVar("H", bound=Handler)

ENTRY_POINT = 4
LONGEST_NAME, LONGEST_DESCRIPTION = 32, 100


class Slash(NamedTuple):
    name: str
    suggest: Mapping[str, Suggest]


def command(name: str, suggest: Mapping[str, Suggest] | None = None, **options: str) -> Callable[[H], H]:
    """Make a feature's method a slash command, described by the message `command-<name>`.

    It takes a `Request` and then the options, each of which `options` gives a message.
    Names and options are a promise, so they may only be added to.
    """

    def mark(method: H) -> H:
        app_commands.describe(**{option: translated(key) for option, key in options.items()})(method)
        vars(method)["slash"] = Slash(name, suggest or {})
        return method

    return mark


def member_menu(key: str) -> Callable[[H], H]:
    """Put a feature's method in every member's context menu, named by a message. It takes the member too."""

    def mark(method: H) -> H:
        vars(method)["menu"] = key
        return method

    return mark


def on(*controls: type[CustomId]) -> Callable[[H], H]:
    """Make a feature's method the handler of these controls. It takes a `Request` and the id."""

    def mark(method: H) -> H:
        vars(method)["controls"] = controls
        return method

    return mark


def translated(key: str) -> app_commands.locale_str:
    """A message that Discord shows in each reader's language."""
    return app_commands.locale_str(Words()(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key, language = string.extras.get("key"), language_of(locale)
        text = Words(language)(key) if key and language != LANGUAGES[0] else ""
        # Discord would refuse all the commands for one text that is too long.
        is_name = context.location is app_commands.TranslationContextLocation.command_name
        return text[: LONGEST_NAME if is_name else LONGEST_DESCRIPTION] or None


async def sync_if_changed(tree: app_commands.CommandTree, installation: Installation) -> None:
    """Tell Discord of the commands if they have changed. It allows only so many changes a day."""
    translator, raw = Translator(), RawCalls(tree.client)
    ours = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    digest = hashlib.sha256(
        json.dumps([tree.client.application_id, ours], sort_keys=True).encode()
    ).hexdigest()
    # Asking costs nothing, and catches a database that has met another Discord than this one.
    known = await raw.commands()
    # Discord refuses an update that leaves out an activity's Entry Point.
    kept = [each for each in known if each.get("type") == ENTRY_POINT]
    if digest == await installation.commands_hash() and len(known) == len(ours) + len(kept):
        return
    try:
        digest = digest if await _set_commands(raw, ours, kept) else ""
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        raise SetupError(f"Discord refused the bot's commands: {error}") from error
    await installation.set_commands_hash(digest)
    log.info("Told Discord of %s commands", len(ours))


async def command_ids(client: discord.Client) -> dict[str, int]:
    """The ids that Discord has given the commands, by name."""
    return {each["name"]: int(each["id"]) for each in await RawCalls(client).commands()}


async def _set_commands(raw: RawCalls, ours: list[Json], kept: list[Json]) -> bool:
    """Set the commands. False if Discord took them only for servers, as User Install is switched off."""
    try:
        await raw.set_commands([*ours, *kept])
    except discord.HTTPException as error:
        if error.status != 400 or "integration_type" not in error.text:
            raise
        await raw.set_commands([*(each | {"integration_types": [0]} for each in ours), *kept])
        return False
    return True
