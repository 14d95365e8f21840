import gc
from typing import Annotated

import typer

from bot.cli import demo
from bot.client import create_bot
from bot.discord_ui.connecting import NO_TOKEN, run_until_stopped
from bot.errors import SetupError
from bot.logs import start_logging
from bot.loop import run_on_fastest_loop
from bot.settings import Settings, load_settings
from bot.storage.migrating import migrate


def command(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, open the playground.")] = False,
) -> None:
    """Run the bot."""
    settings = load_settings()
    if settings.token.get_secret_value():
        start_logging(settings.log_level)
        run_on_fastest_loop(_run(settings))
    elif or_demo:
        print("DISCORD_TOKEN is not set, so this is the playground. The README says how to get a token.")
        demo.command()
    else:
        raise SetupError(f"{NO_TOKEN} `parlour demo` needs none.")


async def _run(settings: Settings) -> None:
    client = create_bot(settings)
    client.services.studio.hire(settings.painters)
    # Collect seldom, and never among what the imports have made: a tenth more moves for 10 MB.
    gc.freeze()
    gc.set_threshold(10_000, 2, 5)
    try:
        # Before logging in, so that a fault of this machine's is named even when Discord is out of reach.
        await migrate(client.services.database)
        await run_until_stopped(client, settings.token.get_secret_value())
    finally:
        await client.services.close()
