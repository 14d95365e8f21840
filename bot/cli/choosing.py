"""The arguments by which a subcommand sets up a match."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from bot.cli.output import BadInput
from bot.screens.words import Words
from games.core.game import AnyGame
from games.core.options import complete
from games.core.types import Refusal

GameId = Annotated[str, typer.Argument(metavar="GAME", help="An id from `parlour games`.")]
Seed = Annotated[str, typer.Option(help="The same seed gives the same matches.")]
Players = Annotated[int | None, typer.Option(help="The head count; the fewest by default.")]
Length = Annotated[str, typer.Option(help="full, quick or, where the game has it, one-deal.")]
OptionPairs = Annotated[list[str] | None, typer.Option("--option", metavar="K=V", help="A table's option.")]


@contextmanager
def worded_by(game: AnyGame) -> Iterator[None]:
    """Some refusals have their words in a game's own file."""
    try:
        yield
    except Refusal as refusal:
        raise BadInput(Words(game=game.id).refusal(refusal)) from refusal


def head_count(game: AnyGame, players: int | None) -> int:
    if players is not None and players not in game.players:
        raise Refusal("head-count", game=game.id, fewest=game.players[0], most=game.players[-1])
    return players or game.players[0]


def options_from(game: AnyGame, length: str, pairs: Sequence[str] | None) -> dict[str, str]:
    chosen = {"length": length}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"--option takes NAME=VALUE, not “{pair}”.")
        chosen[name.strip()] = value
    with worded_by(game):
        return complete(game.options, chosen)
