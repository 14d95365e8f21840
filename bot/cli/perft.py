"""`parlour perft`: count move sequences, to compare the rules with published figures."""

from typing import Annotated, Any

import typer

from bot.cli.choosing import OptionPairs, options_from
from bot.cli.output import AsJson, BadInput, print_json, progress
from games.board.duel import POSITION, Movement
from games.parts import Part
from games.registry import game_ids, game_of, part_of

DEEPEST = 20


def command(
    game: Annotated[str, typer.Argument(help="chess, draughts or morris.")],
    depth: Annotated[int, typer.Argument(min=0, max=DEEPEST, help="How many moves deep.")],
    position: Annotated[str, typer.Option(metavar="FEN", help="Start here instead.")] = "",
    as_json: AsJson = False,
    option: OptionPairs = None,
) -> None:
    """Count the sequences of DEPTH moves, ignoring draws."""
    if not game_of(game).duel:
        duels = ", ".join(other for other in game_ids() if game_of(other).duel)
        raise BadInput(f"perft cannot count {game}. Choose from: {duels}")
    options = options_from(game_of(game), "full", option)
    movement: Movement[Any, Any] = part_of(game, Part.RULES, "movement_for")(options)
    start = movement.setup(position.strip() or options.get(POSITION, ""))
    nodes = 1
    if depth:
        first_moves = progress(movement.moves(start), "Counting")
        nodes = sum(movement.perft(movement.after(start, move), depth - 1) for move in first_moves)
    if as_json:
        print_json({"nodes": nodes})
    else:
        print(nodes)
