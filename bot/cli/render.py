from pathlib import Path
from typing import Annotated

import typer

from bot.cli.choosing import GameId, Length, OptionPairs, Players, Seed, head_count, options_from
from bot.cli.output import AsJson, BadInput, print_json, write_file
from bot.screens.words import Words, language_of
from games.registry import game_of
from games.simulation import sample
from rendering.canvas import Brief
from rendering.registry import painter_of


def command(
    game_id: GameId,
    out: Annotated[Path, typer.Option(help="The PNG file to write.")],
    seed: Seed = "0",
    after: Annotated[int, typer.Option(min=0, help="How many random actions to play first.")] = 0,
    seat: Annotated[int | None, typer.Option(help="Show what this seat sees, counting from 0.")] = None,
    players: Players = None,
    length: Length = "full",
    option: OptionPairs = None,
    language: Annotated[str, typer.Option(help="A language's code.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Draw a game's picture."""
    game = game_of(game_id)
    count = head_count(game, players)
    if seat is not None and seat not in range(count):
        raise BadInput(f"With {count} players, --seat is from 0 to {count - 1}, not {seat}.")
    match = sample(game, count, seed=seed, actions=after, options=options_from(game, length, option))
    picture = painter_of(game.id)(
        match.view(seat), Brief(Words(language_of(language), game.id).captions)
    ).png()
    write_file(out, picture)
    if as_json:
        print_json({"file": str(out), "bytes": len(picture), "actions": len(match.log)})
