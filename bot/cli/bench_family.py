import json
from typing import Annotated

import typer

from bot.bench import family
from bot.cli.output import AsJson, print_json, progress, write_file
from bot.matches import durations
from games.registry import BOX


def command(
    matches: Annotated[int, typer.Option(min=1, max=1000, help="How many to play of each form.")] = 21,
    table: Annotated[bool, typer.Option(help="Make again the figures that the box and lobby show.")] = False,
    as_json: AsJson = False,
) -> None:
    """Simulate how long each game takes four people who look in three times a day."""
    if table:
        made = family.table(progress(BOX, "Playing"), matches)
        rows = ",\n".join(f"{json.dumps(game_id)}: {json.dumps(forms)}" for game_id, forms in made.items())
        write_file(durations.FILE, f"{{\n{rows}\n}}\n".encode())
        return
    games = family.measure(progress(BOX, "Playing"), matches)
    if as_json:
        print_json({"games": games})
        return
    for game_id, forms in games.items():
        costs = (f"{form} {cost['days']} days, {cost['rings']} rings" for form, cost in forms.items())
        print(f"{game_id:<10} {' · '.join(costs)}")
