import asyncio
from typing import TypedDict

from bot.cli.output import AsJson, print_json
from bot.discord_ui.transport.checkup import check_discord
from bot.discord_ui.transport.connecting import use_addresses
from bot.errors import SetupError
from bot.logs import start_logging
from bot.settings import Settings, load_settings
from bot.storage.database import Database
from bot.storage.migrating import migrate


class Check(TypedDict):
    name: str
    ok: bool
    detail: str


def command(as_json: AsJson = False) -> None:
    """Check the token, the database and the permissions, and print the invite link."""
    settings = load_settings()
    start_logging("ERROR")
    use_addresses(settings)
    discord_checks, invite = asyncio.run(_check_discord(settings))
    checks = [asyncio.run(_check_database(settings)), *discord_checks]
    if as_json:
        print_json({"checks": checks, "invite": invite})
    else:
        for check in checks:
            print(f"{'ok ' if check['ok'] else 'FIX'} {check['name']}: {check['detail']}")
        if invite:
            print(f"Invite the bot with {invite}")
    if failed := [check for check in checks if not check["ok"]]:
        raise SetupError(failed[0]["detail"])


async def _check_database(settings: Settings) -> Check:
    try:
        database = Database(settings.database_url)
        try:
            await migrate(database)
        finally:
            await database.close()
    except SetupError as error:
        return Check(name="database", ok=False, detail=str(error))
    return Check(name="database", ok=True, detail=f"{database.file or database.url} is up to date.")


async def _check_discord(settings: Settings) -> tuple[list[Check], str | None]:
    try:
        checkup = await check_discord(settings.token.get_secret_value())
    except SetupError as error:
        return [Check(name="token", ok=False, detail=str(error))], None
    gaps = [
        f"In “{server}”, give the bot's role: {', '.join(names)}."
        for server, names in checkup.lacking.items()
    ]
    fine = f"Nothing is missing in the servers that it is in ({checkup.servers})."
    return [
        Check(name="token", ok=True, detail=f"It belongs to {checkup.name}."),
        Check(name="permissions", ok=not gaps, detail=" ".join(gaps) or fine),
    ], checkup.invite
