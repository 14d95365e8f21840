"""`parlour tables`: rebuild the tables of values that ship with the computer players."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import AsJson, print_json, progress, write_file


class Sheet(StrEnum):
    BOX = "box"
    CLASSIC = "classic"


def _rebuild(sheet: Sheet, out: Path | None) -> dict[str, str | float]:
    # Here, so that no other subcommand waits for numpy.
    from games.opponents.dice import yams_classic_table, yams_table

    if sheet is Sheet.CLASSIC:
        table, path, all_empty = (
            yams_classic_table.start(),
            yams_classic_table.FILE,
            yams_classic_table.ALL_EMPTY,
        )
        levels = yams_classic_table.solve(table)
    else:
        table, path, all_empty = yams_table.blank(), yams_table.FILE, yams_table.ALL_EMPTY
        levels = yams_table.solve_free(table)
    for _ in progress(levels, f"Solving the {sheet} sheet", all_empty.bit_count()):
        pass
    path, content = out or path, yams_table.packed(table)
    write_file(path, content)
    return {"file": str(path), "bytes": len(content), "mean": round(float(table[all_empty, 0]), 3)}


def command(
    out: Annotated[Path | None, typer.Option(help="Write one table here, and not into the package.")] = None,
    as_json: AsJson = False,
    sheet: Annotated[
        Sheet | None, typer.Option(help="Only this sheet; with --out, the box's by default.")
    ] = None,
) -> None:
    """Solve one-column Yams on both sheets and store the tables. All others are computed when needed."""
    built = [_rebuild(each, out) for each in ([sheet or Sheet.BOX] if sheet or out else Sheet)]
    if as_json:
        print_json({**built[0], "tables": built})
    else:
        for table in built:
            print("Wrote {file} ({bytes:,} bytes). Perfect play averages {mean}.".format(**table))
