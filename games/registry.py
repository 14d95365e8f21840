"""Every game that can be played: those of the box, and those of the installed add-ons."""

from functools import cache
from typing import Any

from games import addons
from games.core.game import AnyGame
from games.core.types import Refusal
from games.parts import FAMILIES, Part, Source

__all__ = ["BOX", "family_of", "game_ids", "game_of", "has_game", "part_of"]

BOX = {
    "ludo": "board.ludo",
    "goose": "board.goose",
    "morris": "board.morris",
    "snakes": "board.snakes",
    "draughts": "board.draughts",
    "chess": "board.chess",
    "10000": "dice.ten_thousand",
    "ship": "dice.ship",
    "nofive": "dice.nofive",
    "pokerdice": "dice.pokerdice",
    "yams": "dice.yams",
    "blackjack": "dice.blackjack",
    "421": "dice.four_two_one",
    "kems": "cards.kems",
    "barbu": "cards.barbu",
    "president": "cards.president",
    "ratscrew": "cards.ratscrew",
    "eights": "cards.eights",
    "ohhell": "cards.ohhell",
    "whistiti": "cards.whistiti",
}
"""The games that come with Parlour, each with its module in the package of every `Part`."""


@cache
def add_on_games() -> addons.Loaded[Source]:
    """Loaded when first asked for and never on import, since their modules import ours."""

    def load(add_on: addons.AddOn) -> Source:
        if add_on.name in BOX:
            raise addons.Unfit(f"the box has a game “{add_on.name}” already")
        return Source.in_add_on(add_on)

    return addons.load_each(addons.GAMES, load)


def game_ids() -> list[str]:
    """Family by family, the add-ons after the box's own."""
    every = [*BOX, *(add_on.name for add_on in add_on_games().sound)]
    return sorted(every, key=lambda game_id: FAMILIES.index(family_of(game_id)))


def has_game(game_id: str) -> bool:
    return game_id in BOX or game_id in game_ids()


@cache
def source_of(game_id: str) -> Source:
    if game_id in BOX:
        return Source.in_box(BOX[game_id])
    for add_on, source in add_on_games().sound.items():
        if add_on.name == game_id:
            return source
    raise Refusal("unknown-game", game=game_id, choices=", ".join(game_ids()))


def part_of(game_id: str, package: str, name: str) -> Any:
    """`name` from one part of a game. `package` is a `Part`."""
    return source_of(game_id).take(package, name)


def optional_part_of(game_id: str, part: Part, name: str, default: Any) -> Any:
    return part_of(game_id, part, name) if part in source_of(game_id).modules else default


def family_of(game_id: str) -> str:
    """`board`, `dice` or `cards`."""
    return source_of(game_id).family


@cache
def game_of(game_id: str) -> AnyGame:
    game: AnyGame = part_of(game_id, Part.RULES, "GAME")
    return game
