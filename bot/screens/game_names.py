"""Finds the game, and the variant of it, that a typed name means."""

from functools import cache
from typing import NamedTuple

from bot.screens import variants
from bot.screens.reading import nearest, sure_of
from bot.screens.reading.names import essence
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
    named = {title: _listed(title, "name", "aliases") for title in _titles(game_id)}
    return {title: [title.id, *names] for title, names in named.items() if names}


def _titles(game_id: str) -> list[Title]:
    choices = [(option.name, value) for option in game_of(game_id).options for value in option.choices]
    return [Title(game_id), *(Title(game_id, *choice) for choice in choices)]


def _listed(title: Title, *kinds: str) -> list[str]:
    """A title's messages of these kinds in every language. All but a `name` are lists with commas."""
    suffix = f"-{title.option}-{title.value}" if title.option else ""
    return [
        name.strip()
        for words in (Words(language, title.game_id) for language in LANGUAGES)
        for kind in kinds
        if words.has(key := kind + suffix)
        for name in ([words(key)] if kind == "name" else words(key).split(","))
    ]


@cache
def _games() -> dict[str, list[str]]:
    return {id: [name for names in titles_of(id).values() for name in names] for id in game_ids()}


def title_named(text: str) -> Title | None:
    """What `text` plainly means. A part of a name that also fits the game itself means no variant."""
    game_id = None if _akin_to(text) else sure_of(text, _games())
    return _in_game(text, game_id) if game_id else None


def title_of(game_id: str, options: Options) -> Title:
    """The variant with a name of its own that these options make, or else the game."""
    changed = variants.changed(game_of(game_id), options).items()
    return next((each for each in titles_of(game_id) if each.options.items() & changed), Title(game_id))


def nearest_titles(text: str) -> list[Title]:
    """For each game that `text` could mean, the likeliest first, that game or its variant."""
    akin = _akin_to(text)
    games = dict.fromkeys([*akin, *nearest(text, _games()), *nearest(text, _relatives())])
    return [akin.get(game_id) or _in_game(text, game_id) for game_id in games]


def _akin_to(text: str) -> dict[str, Title]:
    """By game, what is most like the other game that `text` names. That is offered, and never assumed."""
    if any(essence(text) == essence(name) for names in _games().values() for name in names):
        return {}
    return {
        title.game_id: title
        for game_id in game_ids()
        for title, names in _akin(game_id).items()
        if essence(text) in map(essence, names)
    }


@cache
def _akin(game_id: str) -> dict[Title, list[str]]:
    """The names of other games that are much like a game or its variants, from the messages `akin`."""
    return {title: _listed(title, "akin") for title in _titles(game_id)}


@cache
def _relatives() -> dict[str, list[str]]:
    return {id: [name for names in _akin(id).values() for name in names] for id in game_ids()}


def _in_game(text: str, game_id: str) -> Title:
    return sure_of(text, titles_of(game_id)) or Title(game_id)
