"""What all subcommands share: JSON, progress, files, and one line for bad input."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from bot.errors import SetupError

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


class BadInput(SetupError):
    """Ends the command with its message and exit code 2, as a `Refusal` also does."""


def print_json(document: object) -> None:
    print(json.dumps(document), flush=True)


def progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Show a bar while `items` are worked through, if there is a terminal to show it on."""
    console = Console(stderr=True)
    return track(items, description, total, console=console, transient=True, disable=not sys.stderr.isatty())


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
