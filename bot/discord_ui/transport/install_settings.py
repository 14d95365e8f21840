"""The application's settings in the developer portal: what keeps the bot from working, and mending it."""

from collections.abc import Iterator

import discord

from bot.discord_ui.transport.internals import Json, RawCalls
from bot.discord_ui.transport.permissions import INVITE_PERMISSIONS, lacking_from

IN_SERVERS, FOR_PEOPLE = "0", "1"


def install_faults(application: discord.AppInfo) -> list[str]:
    """What to change in the portal."""
    faults = list(mendable_faults(application))
    if application.bot_require_code_grant:
        faults.append("Under Bot, switch off Requires OAuth2 Code Grant, or no invite works.")
    return faults


def mendable_faults(application: discord.AppInfo) -> Iterator[str]:
    """The faults that Discord lets a bot put right by itself."""
    if application.interactions_endpoint_url:
        yield "Under General Information, empty the Interactions Endpoint URL, or no press reaches the bot."
    if application.user_integration_config and not application.guild_integration_config:
        yield "Under Installation, tick Guild Install."
    # Without these there is no Add App button, and the invite link is the only way in.
    elif button := _add_app_button(application):
        missing = [] if "bot" in button.scopes else ["the scope bot"]
        if missing := missing + lacking_from(button.permissions.value):
            yield f"Under Installation, add to Guild Install: {', '.join(missing)}."


async def mend_install(client: discord.Client) -> discord.AppInfo:
    """Put the mendable faults right, and return the new settings. No permission or install is taken away."""
    application = client.application
    assert application is not None
    button = _add_app_button(application)
    permissions = INVITE_PERMISSIONS.value | (button.permissions.value if button else 0)
    wanted = {"scopes": ["applications.commands", "bot"], "permissions": permissions}
    installs: Json = {IN_SERVERS: {"oauth2_install_params": wanted}}
    if for_people := application.user_integration_config:
        own = for_people.oauth2_install_params
        kept = own and {"scopes": own.scopes, "permissions": own.permissions.value}
        installs[FOR_PEOPLE] = {"oauth2_install_params": kept}
    changes: Json = {"integration_types_config": installs}
    if application.install_params:
        changes["install_params"] = wanted
    if application.interactions_endpoint_url:
        changes["interactions_endpoint_url"] = None
    await RawCalls(client).edit_application(changes)
    return await client.application_info()


def _add_app_button(application: discord.AppInfo) -> discord.AppInstallParams | None:
    in_servers = application.guild_integration_config
    return (in_servers and in_servers.oauth2_install_params) or application.install_params
