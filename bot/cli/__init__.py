"""The `parlour` command. Each subcommand is the function `command` of the module with its name."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from bot.errors import SetupError
from bot.screens.words import Words
from games.core.types import Refusal

COMMANDS = (
    "setup",
    "run",
    "demo",
    "doctor",
    "backup",
    "restore",
    "export",
    "erase",
    "games",
    "simulate",
    "render",
    "perft",
    "replay",
    "ratings",
    "tables",
    "translation",
    "bench",
)


def _app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=False)
    app.callback(help="Parlour, a family games box for Discord.")(lambda: None)
    for name in names:
        command = import_module(f"bot.cli.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that is not UTF-8 gets a question mark for a sign that it lacks.
        sys.stdout.reconfigure(errors="replace")
    # Importing only the subcommand that was asked for keeps the quick ones quick.
    app = _app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        return app(arguments, prog_name="parlour", standalone_mode=False) or 0
    except Refusal as refusal:
        message = Words().refusal(refusal)
    except SetupError as error:
        message = str(error)
    except typer.Abort:
        message = "The input ended before there was an answer."
    except typer.TyperException as error:
        message = error.format_message()
    print(f"parlour: {' '.join(message.split())}", file=sys.stderr)
    return 2
