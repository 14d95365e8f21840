"""Finds the game, and the variant of it, that a typed name means."""

from functools import cache
from typing import NamedTuple

from bot.screens import variants
from bot.screens.reading import nearest, sure_of
from bot.screens.words import LANGUAGES, Words
from games.core.options import Options
from games.registry import game_ids, game_of


class Title(NamedTuple):
    """A game, or with an option's value a variant that has names of its own."""

    game_id: str
    option: str = ""
    value: str = ""

    @property
    def options(self) -> dict[str, str]:
        return {self.option: self.value} if self.option else {}

    @property
    def id(self) -> str:
        """One of its names, in no language."""
        return f"{self.game_id}-{self.value}" if self.option else self.game_id

    def label(self, language: str) -> str:
        words = Words(language, self.game_id)
        aliases = ",".join(variants.texts("aliases", self.options, words)).split(",")
        return next(iter(variants.texts("name", self.options, words)), aliases[0] or words("name"))


@cache
def titles_of(game_id: str) -> dict[Title, list[str]]:
    """Every name of a game and of its variants, in every language."""
    choices = [(option.name, value) for option in game_of(game_id).options for value in option.choices]
    found = {}
    for title in (Title(game_id), *(Title(game_id, *choice) for choice in choices)):
        suffix = f"-{title.option}-{title.value}" if title.option else ""
        names = [
            name.strip()
            for words in (Words(language, game_id) for language in LANGUAGES)
            for key in (f"name{suffix}", f"aliases{suffix}")
            if words.has(key)
            for name in (words(key).split(",") if key.startswith("aliases") else [words(key)])
        ]
        if names:
            found[title] = [title.id, *names]
    return found


@cache
def _games() -> dict[str, list[str]]:
    return {id: [name for names in titles_of(id).values() for name in names] for id in game_ids()}


def title_named(text: str) -> Title | None:
    """What `text` plainly means. A part of a name that also fits the game itself means no variant."""
    game_id = sure_of(text, _games())
    return _in_game(text, game_id) if game_id else None


def title_of(game_id: str, options: Options) -> Title:
    """The variant with a name of its own that these options make, or else the game."""
    changed = variants.changed(game_of(game_id), options).items()
    return next((each for each in titles_of(game_id) if each.options.items() & changed), Title(game_id))


def nearest_titles(text: str) -> list[Title]:
    """For each game that `text` could mean, the likeliest first, that game or its variant."""
    return [_in_game(text, game_id) for game_id in nearest(text, _games())]


def _in_game(text: str, game_id: str) -> Title:
    return sure_of(text, titles_of(game_id)) or Title(game_id)
