"""Keeping the channels that the bot cannot see out of discord.py's cache.

Discord sends them obfuscated: with a false deny for everyone, and without fields that discord.py 2.7 needs to
load a server. Left out, they count as unknown, and nothing is concluded from them.
"""

import discord

from bot.discord_ui.transport.internals import Json, event_parsers

OBFUSCATED = 1 << 17


def ignore_hidden_channels(client: discord.Client) -> None:
    parsers = event_parsers(client)
    add_server, add, change, remove = (
        parsers[event] for event in ("GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_UPDATE", "CHANNEL_DELETE")
    )

    def on_server(server: Json) -> None:
        if "channels" in server:
            known = client.get_guild(int(server["id"]))
            for hidden in filter(_is_hidden, server["channels"] if known else ()):
                remove(hidden | {"guild_id": server["id"]})
            server["channels"] = [each for each in server["channels"] if not _is_hidden(each)]
        add_server(server)

    def on_channel(channel: Json) -> None:
        server = client.get_guild(int(channel.get("guild_id") or 0))
        if _is_hidden(channel):
            remove(channel)
        elif server and not server.get_channel(int(channel["id"])):
            add(channel)
        else:
            change(channel)

    parsers.update(GUILD_CREATE=on_server, CHANNEL_CREATE=on_channel, CHANNEL_UPDATE=on_channel)


def _is_hidden(channel: Json) -> bool:
    return bool((channel.get("flags") or 0) & OBFUSCATED)
