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
        print(f"{game_id:<10} {' · '.join(_in_words(form, cost) for form, cost in forms.items())}")


def _in_words(form: str, cost: dict[str, float]) -> str:
    ordered = f" ({cost['days_with_orders']} with orders)" if cost["days_with_orders"] != cost["days"] else ""
    return f"{form} {cost['days']} days{ordered}, {cost['rings']} rings"
