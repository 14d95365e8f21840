"""The latest press on each table that the bot cannot edit by itself."""

import discord
from cachetools import TTLCache

TOKEN_SECONDS = 14 * 60


class Tokens:
    """For a quarter of an hour a press can still edit its message. Nothing depends on that."""

    def __init__(self) -> None:
        self._presses: TTLCache[int, discord.Interaction] = TTLCache(2000, TOKEN_SECONDS)

    def keep(self, message_id: int, press: discord.Interaction) -> None:
        self._presses[message_id] = press

    def get(self, message_id: int) -> discord.Interaction | None:
        return self._presses.get(message_id)
