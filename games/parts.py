"""Where the parts of a game are, be it one of the box or an add-on, and whether an add-on has them all."""

import re
from collections.abc import Mapping
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, Self

from games.addons import AddOn, Unfit
from games.core.chance import SeededChance, seed_from
from games.core.game import AnyGame
from games.core.options import complete

FAMILIES = ("board", "dice", "cards")
GAME_ID = re.compile(r"(?!all$)[a-z0-9]{1,16}")
"""An id goes into custom ids, and into the scopes of ratings, where `all` and dashes have a meaning."""
LISTED_WORDS = ("name", "tagline")
"""The messages without which no list of games could be shown."""


class Part(StrEnum):
    """The package that has this part of the box's games. An add-on has a module with the part's name."""

    RULES = "games"
    COMPUTERS = "games.opponents"
    PICTURE = "rendering"
    SCREEN = "bot.screens"
    LESSON = "games.lessons"
    REVIEW = "games.review"


class Source(NamedTuple):
    family: str
    modules: Mapping[str, str]
    """By `Part`. A part that the game does without is left out."""

    @classmethod
    def in_box(cls, path: str) -> Self:
        """For a path such as `dice.yams`. Lessons and reviews have one module a family."""
        family = path.partition(".")[0]
        shared = (Part.LESSON, Part.REVIEW)
        return cls(family, {part: f"{part}.{family if part in shared else path}" for part in Part})

    @classmethod
    def in_add_on(cls, add_on: AddOn) -> Self:
        """Imports every part, so that a fault shows at the start and not in the middle of a match."""
        if not GAME_ID.fullmatch(add_on.name):
            raise Unfit("a game's id is up to 16 small letters and digits, and not “all”")
        family = getattr(import_module(add_on.package), "FAMILY", None)
        if family not in FAMILIES:
            raise Unfit(f"{add_on.package}.FAMILY must be one of: {', '.join(FAMILIES)}")
        names = {part: f"{add_on.package}.{part.name.lower()}" for part in Part}
        source = cls(family, {part: name for part, name in names.items() if find_spec(name)})
        _check_parts(source, add_on)
        _check_words(add_on)
        return source

    def take(self, part: str, name: str) -> Any:
        """`name` from one of the modules, which is imported when first needed."""
        return getattr(import_module(self.modules[part]), name)


def _check_parts(source: Source, add_on: AddOn) -> None:
    def required(part: Part, name: str) -> Any:
        if part not in source.modules:
            raise Unfit(f"{add_on.package} has no {part.name.lower()}.py")
        return source.take(part, name)

    game: AnyGame = required(Part.RULES, "GAME")
    if game.id != add_on.name:
        raise Unfit(f"its entry point is named “{add_on.name}”, but its game's id is “{game.id}”")
    players, options = game.players[0], complete(game.options, {})
    game.start(players, options, SeededChance(seed_from(game.id)))
    if game.turns(players, options) < 1:
        raise Unfit("its game's `turns` must be at least 1")
    required(Part.PICTURE, "paint")
    required(Part.SCREEN, "SCREEN")
    if not game.pure_luck:
        required(Part.COMPUTERS, "OPPONENT")
    for part, name in ((Part.LESSON, "LESSONS"), (Part.REVIEW, "JUDGES")):
        if part in source.modules:
            source.take(part, name)


def _check_words(add_on: AddOn) -> None:
    file = f"locales/en/games/{add_on.name}.ftl"
    text = (add_on.folder / file).read_text(encoding="utf-8-sig")
    for key in LISTED_WORDS:
        if not re.search(rf"^{key} *= *[^{{}}\s][^{{}}\n]*$", text, re.MULTILINE):
            raise Unfit(f"{file} must have the line `{key} = …`, in plain text")
