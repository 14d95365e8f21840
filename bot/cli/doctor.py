import asyncio
from collections.abc import Callable
from typing import Annotated, Any

import typer

from bot.addons import findings
from bot.cli.discord_id import discord_id
from bot.cli.live_check import Check, LiveCheck
from bot.cli.output import AsJson, BadInput, print_json
from bot.client import create_bot
from bot.discord_ui.transport.checkup import check_discord, logged_in
from bot.discord_ui.transport.connecting import PORTAL, use_addresses
from bot.discord_ui.transport.encoder import Encoder
from bot.discord_ui.transport.permissions import install_link, invite_link
from bot.discord_ui.transport.trial import TrialMessenger
from bot.discovery import add_on_features
from bot.errors import SetupError
from bot.logs import start_logging
from bot.settings import Settings, load_settings
from bot.storage.damage import find_damage
from bot.storage.database import Database
from bot.storage.disks import disk_warning
from bot.storage.migrating import migrate
from bot.workers.painter import Painter
from games.addons import Loaded

Report = Callable[[Check], None]
Warn = Callable[[str | None], None]
"""Takes what needs the host's attention, but keeps nothing from working yet."""


def command(
    as_json: AsJson = False,
    live: Annotated[
        int | None,
        typer.Option(parser=discord_id, metavar="CHANNEL_ID", help="Also try every kind of message there."),
    ] = None,
    user: Annotated[
        int | None, typer.Option(parser=discord_id, metavar="USER_ID", help="Whom --live calls and DMs.")
    ] = None,
) -> None:
    """Check the token, the database, the permissions and the install settings, and print the invite link."""
    if user and not live:
        raise BadInput("--user needs --live CHANNEL_ID.")
    settings, checks, warnings = load_settings(), list[Check](), list[str]()
    start_logging("ERROR")
    use_addresses(settings)

    def report(check: Check) -> None:
        checks.append(check)
        if not as_json:
            print(f"{'ok ' if check['ok'] else 'FIX'} {check['name']}: {check['detail']}", flush=True)

    def warn(warning: str | None) -> None:
        if warning:
            warnings.append(warning)
            if not as_json:
                print(f"!   {warning}", flush=True)

    report(asyncio.run(_check_database(settings, warn)))
    for finding in findings(asyncio.run(_set_up_add_ons(settings)) if checks[0]["ok"] else add_on_features()):
        report(Check(name="add-on", ok=finding.is_sound, detail=finding.text))
    application_id = asyncio.run(_check_discord(settings, report, warn, live, user))
    invite, install = (
        link(application_id) if application_id else None for link in (invite_link, install_link)
    )
    if as_json:
        print_json({"checks": checks, "warnings": warnings, "invite": invite, "install": install})
    elif invite:
        print(f"Invite the bot with {invite}")
        print(f"To play in any DM, people add it to their own account with {install}")
    if failed := [check for check in checks if not check["ok"]]:
        raise SetupError(failed[0]["detail"])


async def _set_up_add_ons(settings: Settings) -> Loaded[Any]:
    """A feature's `setup` needs a bot, though not one that runs."""
    client = create_bot(settings)
    await client.services.close()
    return client.add_on_features


async def _check_database(settings: Settings, warn: Warn) -> Check:
    try:
        database = Database(settings.database_url)
        try:
            if database.file and database.file.is_file() and (damage := await find_damage(database)):
                raise SetupError(damage.report(database.file))
            await migrate(database)
        finally:
            await database.close()
    except SetupError as error:
        return Check(name="database", ok=False, detail=str(error))
    warn(disk_warning(database.file) if database.file else None)
    return Check(name="database", ok=True, detail=f"{database.file or database.url} is up to date.")


async def _check_discord(
    settings: Settings, report: Report, warn: Warn, channel_id: int | None, user_id: int | None
) -> int | None:
    """Report each check, and return the application's id."""
    try:
        async with logged_in(settings.token.get_secret_value()) as client:
            checkup = await check_discord(client)
            report(Check(name="token", ok=True, detail=f"It belongs to {checkup.name}."))
            gaps = [
                f"In “{server}”, give the bot's role: {', '.join(names)}."
                for server, names in checkup.lacking.items()
            ]
            fine = f"Nothing is missing in the servers that it is in ({checkup.servers})."
            report(Check(name="permissions", ok=not gaps, detail=" ".join(gaps) or fine))
            faults = " ".join(checkup.install_faults)
            detail = (
                f"Run `parlour setup`, or open {PORTAL}. {faults}"
                if faults
                else "The application's settings fit."
            )
            report(Check(name="install", ok=not faults, detail=detail))
            warn(checkup.warning)
            if channel_id:
                assert client.user is not None
                messenger = TrialMessenger(client, Encoder(Painter()))
                await LiveCheck(messenger, report, channel_id, client.user.id, user_id).run()
    except SetupError as error:
        report(Check(name="token", ok=False, detail=str(error)))
        return None
    return client.application_id
