import asyncio
import getpass
import os
import sys
from pathlib import Path
from typing import Annotated

import discord
import dotenv
import typer

from bot.cli.output import AsJson, BadInput, print_json
from bot.discord_ui.transport.checkup import logged_in
from bot.discord_ui.transport.connecting import PORTAL, use_addresses
from bot.discord_ui.transport.install_settings import install_faults, mend_install, mendable_faults
from bot.discord_ui.transport.permissions import install_link, invite_link
from bot.logs import start_logging
from bot.settings import ENV_FILE, TOKEN, bare_token, load_settings


def command(
    yes: Annotated[
        bool, typer.Option("--yes", help="Put the install settings right without asking.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Ask for the bot's token, check it, save it in .env, and print the invite link."""
    settings = load_settings()
    start_logging("ERROR")
    use_addresses(settings)
    token = _ask_for_token(settings.token.get_secret_value())
    application = asyncio.run(_application(token))
    _save(token)
    _say(f"The token belongs to {application.name}, and is saved in {Path(ENV_FILE).absolute()}.")
    if bare_token(os.environ.get(TOKEN, "")) not in ("", token):
        _say(f"Another {TOKEN} is set in the environment, and goes before it. Remove that one.")
    if mendable := list(mendable_faults(application)):
        _say("\n  ".join(["The application's settings need a change:", *mendable]))
        if yes or _agrees("Shall I do that for you?"):
            application = asyncio.run(_application(token, mend=True))
    faults, invite = install_faults(application), invite_link(application.id)
    if as_json:
        print_json({"invite": invite, "install": install_link(application.id), "faults": faults})
        return
    print(
        "\n  ".join([f"Still to do at {PORTAL}:", *faults]) if faults else "The application's settings fit."
    )
    print(f"Open this link to add the bot to your server:\n  {invite}")
    print("Then start the bot with the same command, with `run` in place of `setup`, and type /play.")


def _ask_for_token(known: str) -> str:
    if sys.stdin.isatty():
        _say(f"At {PORTAL}, choose New Application, then Bot, then Reset Token, and copy the token.")
        keep = " Enter alone keeps the present one." if known else ""
        # Windows' older console takes Ctrl+V for a character here.
        how = " with a right click" if sys.platform == "win32" else ""
        pasted = getpass.getpass(f"Paste it here{how} and press Enter. It is not shown.{keep} ")
    else:
        pasted = sys.stdin.readline()
    if not (token := bare_token(pasted) or known):
        raise BadInput(f"No token was given. Copy one from {PORTAL} (Bot, Reset Token), and try again.")
    return token


async def _application(token: str, *, mend: bool = False) -> discord.AppInfo:
    async with logged_in(token) as client:
        assert client.application is not None
        try:
            return await mend_install(client) if mend else client.application
        except discord.HTTPException as error:
            _say(f"Discord refused the change: {error}")
            return client.application


def _save(token: str) -> None:
    file = Path(ENV_FILE).resolve()
    try:
        file.touch(mode=0o600)
        # Without quotes, which `docker run --env-file` would take for a part of it.
        dotenv.set_key(file, TOKEN, token, quote_mode="never")
    except OSError as error:
        raise BadInput(f"Cannot write {file}: {error.strerror}.") from error


def _agrees(question: str) -> bool:
    """Enter agrees at a terminal. From a pipe, only a yes does."""
    print(f"{question} [Y/n] ", end="" if sys.stdin.isatty() else "\n", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return answer.strip().lower() in ("y", "yes") or (answer == "\n" and sys.stdin.isatty())


def _say(text: str) -> None:
    """On standard error, which leaves the output to the result."""
    print(text, file=sys.stderr)
