import asyncio
import signal
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.output import AsJson, print_json
from bot.errors import SetupError
from bot.logs import start_logging


def command(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Any free one by default.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    as_json: AsJson = False,
) -> None:
    """Play in the browser, on a simulated Discord. Needs no token, and keeps nothing."""
    if not find_spec("simcord"):
        raise SetupError("The playground needs Parlour's `demo` extra: pip install -r requirements-demo.txt")
    from bot.cli.playground import run_playground

    def announce(url: str) -> None:
        if as_json:
            print_json({"url": url})
        else:
            print(
                f"The playground is at {url}\nType /play there. Ctrl+C stops it.",
                flush=True,
            )
        if browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    start_logging("WARNING")
    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(run_playground(port or None, announce))
