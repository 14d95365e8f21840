"""The box. A game's rules, opponent, picture and screen are found by the one line that it has here."""

from functools import cache
from importlib import import_module
from typing import Any

from games.core.game import AnyGame
from games.core.types import Refusal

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


def part_of(game_id: str, package: str, name: str) -> Any:
    """`name` from the game's module in `package`, imported when first needed."""
    if game_id not in BOX:
        raise Refusal("unknown-game", game=game_id, choices=", ".join(BOX))
    return getattr(import_module(f"{package}.{BOX[game_id]}"), name)


def family_of(game_id: str) -> str:
    """`board`, `dice` or `cards`."""
    return BOX[game_id].partition(".")[0]


@cache
def game_of(game_id: str) -> AnyGame:
    game: AnyGame = part_of(game_id, "games", "GAME")
    return game
