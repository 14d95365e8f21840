"""Finds the languages and their Fluent files: in the bot, in its features and in add-ons."""

from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError

from games import addons

ENGLISH = "en"
"""The language that has every message, and stands in where another lacks one."""
LOCALES = Path(__file__).parent.parent / "locales"
LOCALE_FOLDERS = (LOCALES, *sorted(LOCALES.parent.glob("features/*/locales")))
"""The bot's own. Each has a folder a language."""


def locale_of(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def is_language(code: str) -> bool:
    try:
        return bool(locale_of(code))
    except (ValueError, UnknownLocaleError):
        return False


def language_folders(locales: Path) -> list[Path]:
    return sorted(folder for folder in locales.glob("*/") if any(folder.rglob("*.ftl")))


def _brought_by(add_on: addons.AddOn) -> list[str]:
    languages = [folder.name for folder in language_folders(add_on.folder / "locales")]
    if not languages:
        raise addons.Unfit(f"{add_on.package} has no file locales/LANGUAGE/*.ftl")
    if unknown := [language for language in languages if not is_language(language)]:
        raise addons.Unfit(f"locales/{unknown[0]} is not named by a language's code, such as de or pt-BR")
    return languages


ADD_ON_LANGUAGES = addons.load_each(addons.LANGUAGES, _brought_by)
_found = {folder.name for folder in language_folders(LOCALES)}.union(*ADD_ON_LANGUAGES.sound.values())
LANGUAGES = (ENGLISH, *sorted(filter(is_language, _found - {ENGLISH})))
"""A game or a feature that has words in some other language does not make the bot speak it."""


def language_of(locale: object) -> str:
    """Our language for one of Discord's locales: for `pt-BR` that itself, or else `pt`."""
    code = str(locale)
    return next((each for each in (code, code.partition("-")[0]) if each in LANGUAGES), ENGLISH)


def message_files(language: str, game: str | None) -> list[Path]:
    """The files with one game's own messages, or with the shared ones if no game is named."""
    return files_by_game(language).get(game, [])


@cache
def files_by_game(language: str) -> dict[str | None, list[Path]]:
    """The bot's own files come first, so an add-on can add messages but replace none."""
    found: dict[str | None, list[Path]] = {}
    for folder in (*LOCALE_FOLDERS, *_add_on_folders()):
        for file in sorted((folder / language).rglob("*.ftl")):
            found.setdefault(file.stem if file.parent.name == "games" else None, []).append(file)
    return found


@cache
def _add_on_folders() -> list[Path]:
    groups = (addons.load_each(group, lambda add_on: add_on.folder / "locales") for group in addons.GROUPS)
    return list(dict.fromkeys(folder for loaded in groups for folder in loaded.sound.values()))


def text_of(file: Path) -> str:
    """Also of a file that an editor has begun with a byte order mark, or saved in another encoding."""
    return file.read_text(encoding="utf-8-sig", errors="replace")
