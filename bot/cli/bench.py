import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from rich.console import Console

from bot.bench import length, live, load, pictures
from bot.cli import bench_family, bench_history
from bot.cli.output import AsJson, BadInput, print_json, progress
from bot.loop import run_on_fastest_loop
from games.registry import BOX, game_ids, game_of

command = typer.Typer(help="Measure this machine.")
command.command("family")(bench_family.command)
command.command("history")(bench_history.command)


@command.command("render")
def bench_render(
    positions: Annotated[int, typer.Option(min=1, max=1000, help="How many to draw of each game.")] = 40,
    as_json: AsJson = False,
) -> None:
    """Time every game's picture, beside python-chess's SVG through CairoSVG."""
    figures = pictures.measure(progress(game_ids(), "Drawing"), positions)
    if as_json:
        print_json(figures)
        return
    for game_id, timing in figures["games"].items():
        print(f"{game_id:<10} {timing['ms']:6.1f} ms {timing['bytes'] / 1000:5.0f} kB")
    print(f"The peer takes {figures['peer_ms']} ms. Our chess is {figures['speedup']} times as fast,")
    print(f"and our slowest game takes {figures['slowest_ratio']} of the peer's time.")


@command.command("load")
def bench_load(
    matches: Annotated[int, typer.Option(min=100, max=1_000_000, help="How many are open.")] = 10_000,
    rate: Annotated[int, typer.Option(min=1, max=1000, help="Moves a second while answers are timed.")] = 50,
    seconds: Annotated[int, typer.Option(min=1, max=40, help="The length of each of the two parts.")] = 20,
    calls_a_second: Annotated[
        int, typer.Option(min=10, help="The global limit. Discord's usual 50 would hide the bot's own.")
    ] = 1200,
    postgres: Annotated[
        str | None, typer.Option(metavar="URL", help="An empty database to fill, in place of SQLite.")
    ] = None,
    hostile: Annotated[
        bool, typer.Option("--hostile", help="Add computers, hints, replays and a backlog of deadlines.")
    ] = False,
    most_matches: Annotated[
        int, typer.Option(min=1, max=50, help="How many open matches the busiest people have.")
    ] = 30,
    as_json: AsJson = False,
) -> None:
    """Run the real bot against a local stand-in for Discord, with a mix of all games."""
    _require_linux()
    with TemporaryDirectory(prefix="parlour-bench-") as folder, Console(stderr=True).status("") as status:
        plan = load.Plan(matches, rate, seconds, calls_a_second, postgres, hostile, most_matches)
        figures = run_on_fastest_loop(load.measure(Path(folder), plan, status.update))
    _print_figures(figures, as_json)


@command.command("live")
def bench_live(
    moves: Annotated[int, typer.Option(min=1, max=1000, help="How many to play of each game.")] = 60,
    as_json: AsJson = False,
) -> None:
    """Count each game's presses a decision and calls a move, at a live table."""
    _require_linux()
    # The live table of a timed game runs by itself, so its cost is not that of a move.
    untimed = [game_id for game_id in BOX if not game_of(game_id).timer]
    with TemporaryDirectory(prefix="parlour-bench-") as folder, Console(stderr=True).status("Playing"):
        games = run_on_fastest_loop(live.measure(Path(folder), untimed, moves))
    if as_json:
        print_json({"games": games})
        return
    for game_id, cost in games.items():
        presses = (
            f"{each:.2f} presses a decision" if (each := cost["presses_per_decision"]) else "no decisions"
        )
        print(f"{game_id:<10} {presses:<24} {cost['calls_per_move']:.2f} calls a move")


@command.command("length")
def bench_length(as_json: AsJson = False) -> None:
    """Compare a step of a replay and a take-back at 2,000 plies with the same at 20."""
    _require_linux()
    with TemporaryDirectory(prefix="parlour-bench-") as folder:
        _print_figures(run_on_fastest_loop(length.measure(Path(folder))), as_json)


@command.command("tournament")
def bench_tournament(as_json: AsJson = False) -> None:
    """Compare one result in a round robin of 128 with one among 8."""
    # Here, since the other commands work without that feature.
    from bot.bench import tournament

    with TemporaryDirectory(prefix="parlour-bench-") as folder:
        _print_figures(run_on_fastest_loop(tournament.measure(Path(folder))), as_json)


def _require_linux() -> None:
    if sys.platform != "linux":
        raise BadInput("This benchmark reads the bot's memory and CPU time from /proc, so it needs Linux.")


def _print_figures(figures: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(figures)
        return
    for name, value in figures.items():
        if not isinstance(value, dict):
            print(f"{name.replace('_', ' '):<30}{value!s:>8}")
