"""Today's bot, started on what a release left behind."""

import logging
import re
from contextlib import asynccontextmanager

import pytest
from bot.storage.matches import MatchStore
from bot.storage.nights import NightStore

from bot.matches.time import Clock
from bot.screens.words import Words
from bot.storage.database import Database
from tests.released.server import Server

NOT_UNDERSTOOD = [Words()(key) for key in ("no-unknown-control", "no-unknown-match", "no-busy", "sorry")]


class Upgraded(Server):
    def __init__(self, release, database_url):
        self.shown = shown = release.frozen("discord.json.gz")
        self.matches = shown["matches"]
        """Ids by the name of the channel that the match is in."""
        super().__init__(database_url, shown["channels"])
        assert {name: self.channels[name].id for name in shown["channels"]} == shown["channels"]
        self.env.backend.advance_clock(shown["elapsed"] + 1)
        for fields in shown["messages"]:
            self.put(fields)
        self.database = Database(database_url)
        self.store, self.nights = MatchStore(self.database), NightStore(self.database, Clock(self.env.now))

    async def match(self, channel):
        return (await self.store.load(self.matches[channel])).match

    async def night(self, channel):
        nights = await self.nights.in_server(self.guild.id)
        (night,) = [each for each in nights if each.channel_id == self.channels[channel].id]
        return night

    async def matches_in(self, channel):
        sittings = await self.store.open_in_server(self.guild.id)
        return [each.match for each in sittings if each.posts.channel_id == self.channels[channel].id]

    async def press_old(self, name, prefix, value=None):
        """Use a control as the release left it, on a screen that has not been refreshed since."""
        everything = (*self.shown["messages"], *reversed(self.shown["panels"]))
        fields = next(each for each in everything if self.may_press(name, self.message(each), prefix))
        return await self.press(name, self.put(fields), prefix, value)

    def may_press(self, name, seen, prefix):
        return self.owner(seen) in (None, name) and seen.controls(prefix)

    def forms(self):
        """One control of each form. Ids that differ only in numbers, cards, squares or a game have one."""
        forms = {}
        for fields in (*self.shown["messages"], *self.shown["panels"]):
            for control in self.message(fields).controls():
                form = re.sub(r"\b([a-h]\d)+\b|\b\w0?[CDHS]\b|\d+|(?<=^rules:).*", "#", control["custom_id"])
                forms[form] = control["custom_id"], fields
        return list(forms.values())

    async def check_understood(self, name, custom_id, fields):
        seen = self.put(fields)
        answer = await self.press(self.owner(seen) or name, seen, custom_id)
        said = answer.text if answer else ""
        assert not [text for text in (*NOT_UNDERSTOOD, "presses a second") if text in said], custom_id


@asynccontextmanager
async def upgraded(release, database_url, caplog):
    server = Upgraded(release, database_url)
    try:
        async with server:
            await server.env.advance_time(60)
            yield server
    finally:
        await server.database.close()
    if errors := [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]:
        pytest.fail("\n".join(errors))
