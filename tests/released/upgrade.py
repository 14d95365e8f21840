"""Today's bot, started on what the release left behind."""

import logging
from contextlib import asynccontextmanager

import pytest
from bot.storage.matches import MatchStore
from bot.storage.nights import NightStore

from bot.matches.time import Clock
from bot.storage.database import Database
from tests.released import FIRST
from tests.released.server import EPHEMERAL, Server

SHOWN = FIRST.frozen("discord.json.gz")
MATCHES = SHOWN["matches"]
"""Ids by the name of the channel that the match is in. Each game has a channel of its own name."""


class Upgraded(Server):
    def __init__(self, database_url):
        super().__init__(database_url, SHOWN["channels"])
        assert {name: self.channels[name].id for name in SHOWN["channels"]} == SHOWN["channels"]
        self.env.backend.advance_clock(SHOWN["elapsed"] + 1)
        for fields in SHOWN["messages"]:
            self.put(fields)
        self.database = Database(database_url)
        self.store, self.nights = MatchStore(self.database), NightStore(self.database, Clock(self.env.now))

    async def match(self, channel):
        return (await self.store.load(MATCHES[channel])).match

    async def night(self, channel):
        nights = await self.nights.in_server(self.guild.id)
        (night,) = [each for each in nights if each.channel_id == self.channels[channel].id]
        return night

    async def matches_in(self, channel):
        sittings = await self.store.open_in_server(self.guild.id)
        return [each.match for each in sittings if each.posts.channel_id == self.channels[channel].id]

    async def press_old(self, name, prefix, value=None):
        """Use a control as the release left it, on a screen that has not been refreshed since."""
        everything = (*SHOWN["messages"], *reversed(SHOWN["panels"]))
        fields = next(each for each in everything if self.may_press(name, each, prefix))
        return await self.press(name, self.put(fields), prefix, value)

    def may_press(self, name, fields, prefix):
        return self.owner(fields) in (None, name) and f"'custom_id': '{prefix}" in repr(fields["components"])

    def owner(self, fields):
        """Who alone can see a frozen message, if anyone."""
        if fields["flags"] & EPHEMERAL:
            return self.names[int(fields["interaction_metadata"]["user"]["id"])]
        return next((name for name in self.users if self.channels[name].id == fields["channel_id"]), None)


@asynccontextmanager
async def upgraded(database_url, caplog):
    server = Upgraded(database_url)
    try:
        async with server:
            await server.env.advance_time(60)
            yield server
    finally:
        await server.database.close()
    if errors := [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]:
        pytest.fail("\n".join(errors))
