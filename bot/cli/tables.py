"""`parlour tables`: rebuild the table of values that ships with the computer players."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import AsJson, print_json, progress, write_file


def command(
    out: Annotated[Path | None, typer.Option(help="Write here, and not into the package.")] = None,
    as_json: AsJson = False,
) -> None:
    """Solve one-column Yams and store its table. Every other table is computed when it is needed."""
    # Here, so that no other subcommand waits for numpy.
    from games.dice.yams import BOXES
    from games.opponents.dice import yams_table

    table = yams_table.blank()
    for _ in progress(yams_table.solve_free(table), "Solving Yams", len(BOXES)):
        pass
    path, content = out or yams_table.FILE, yams_table.packed(table)
    write_file(path, content)
    mean = round(float(table[yams_table.ALL_EMPTY, 0]), 3)
    if as_json:
        print_json({"file": str(path), "bytes": len(content), "mean": mean})
    else:
        print(f"Wrote {path} ({len(content):,} bytes). Perfect play averages {mean}.")
