"""The real `parlour run`, a stand-in for Discord, and people at a few tables."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.bench.crowd import Crowd
from bot.bench.load import delivered
from bot.bench.process import until
from bot.bench.seeding import seed, server_ids
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from tests.bot import template
from tests.bot.process import audit
from tests.bot.process.faults import FaultyStandIn
from tests.bot.process.forking import ForkedBot

GAMES = ("yams", "ohhell")
"""One with throws on the table, and one with hands by DM."""
PATIENCE = 120


@dataclass
class Rig:
    discord: FaultyStandIn
    url: str
    folder: Path
    database: Database
    store: MatchStore
    staged: list
    crowd: Crowd

    def bot(self, **settings):
        return ForkedBot(self.discord, self.url, self.folder, **settings)

    def table(self, game_id, pace):
        return next(each for each in self.staged if (each.game_id, each.pace) == (game_id, pace))

    async def match(self, staged):
        return (await self.store.load(staged.id)).match

    async def move_in(self, staged):
        """The next press there that Discord takes an answer to, which a busy machine may not give in time."""
        async with asyncio.timeout(PATIENCE):
            while True:
                move = await self.crowd.move_in(staged, await self.match(staged))
                if move and move.press.shown:
                    return move
                await asyncio.sleep(0.02)

    async def hand_over(self, staged):
        """Play until it is somebody else's turn."""
        before = (await self.match(staged)).awaited
        while (await self.match(staged)).awaited == before:
            await self.move_in(staged)

    async def move_into_a_storm(self, staged):
        """Returns the match once the move is committed and its answer has failed. The storm goes on."""
        discord, before, channel_id = self.discord, await self.match(staged), staged.channel_ids[0]
        discord.storm, discord.storm_hits_answers, discord.calls[channel_id] = 429, True, 0
        assert not (await self.crowd.move_in(staged, before)).press.shown
        await until(lambda: discord.calls[channel_id], PATIENCE)
        match = await self.match(staged)
        assert match.log_length > before.log_length
        return match

    @property
    def made(self):
        return [move for move in self.crowd.moves if move.is_shown]

    async def play(self, moves):
        goal = len(self.made) + moves
        async with asyncio.timeout(PATIENCE):
            await self.crowd.keep_playing(4, lambda: len(self.made) >= goal)

    async def check_everything(self):
        """Once the bot has caught up by itself."""
        await delivered(self.database, PATIENCE)
        for staged in self.staged:
            match = await self.match(staged)
            moves = [move for move in self.crowd.moves if move.staged is staged]
            audit.check_log(match, await self.store.log(match.id), moves)
            audit.check_messages(
                match,
                await self.store.log(match.id),
                [self.discord.channels.history(id) for id in staged.channel_ids],
            )
        assert not self.discord.complaints


@asynccontextmanager
async def rigged(url, folder, *, games=GAMES, tables=24, calls_a_second=50):
    await template.prepare(url)
    database = Database(url)
    store = MatchStore(database)
    try:
        async with FaultyStandIn(server_ids(4), calls_a_second=calls_a_second) as discord:
            discord.gateway.seconds_between_identifies = 0
            live = tables // 3
            # The audit takes any action without a press for a fault, so the bot throws for nobody.
            staged = await seed(
                database, discord, matches=tables, live=live, daily=tables - live, games=games, chores=False
            )
            yield Rig(discord, url, folder, database, store, staged, Crowd(discord, store, staged))
    finally:
        await database.close()


def text_of(message):
    return message.text
