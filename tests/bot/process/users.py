"""People who know the bot only through Discord, and a bot with an empty database for them."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count

from bot.bench.process import until
from bot.bench.standin.interactions import SECONDS_TO_ANSWER
from bot.bench.standin.payloads import dm_channel_id
from tests.bot.process.faults import FaultyStandIn
from tests.bot.process.forking import ForkedBot

SERVERS = [10**10 << 22, (10**10 + 1) << 22]
"""One for each of two shards."""
PATIENCE = 30

_ids = count(3 * 10**17)


@asynccontextmanager
async def stand_in(**options):
    async with FaultyStandIn(SERVERS, **options) as discord:
        discord.gateway.seconds_between_identifies = 0
        yield discord


def bot_for(discord, folder, **settings):
    return ForkedBot(discord, f"sqlite:///{folder / 'parlour.db'}", folder, **settings)


def labelled(message, label):
    return next((part for part in message.parts if part.get("label") == label), None)


def menu_with(message, value):
    return next(
        part for part in message.parts if value in [each["value"] for each in part.get("options", ())]
    )


def moves_on(message):
    return [part for part in message.parts if part.get("custom_id", "").startswith("m:")]


async def eventually(find, what):
    """What `find` gives, once that is anything."""
    with suppress(TimeoutError):
        await until(find, PATIENCE)
    found = find()
    assert found, f"{what} never came"
    return found


async def answered(press):
    """Waits until it has shown something, or no longer can."""
    with suppress(TimeoutError):
        await asyncio.wait_for(press.done.wait(), SECONDS_TO_ANSWER)
    if press.callback:
        with suppress(TimeoutError):
            await asyncio.wait_for(press.done.wait(), PATIENCE)
    return press


@dataclass
class User:
    """Somebody who is looking at one channel."""

    discord: FaultyStandIn
    id: int
    guild_id: int
    channel_id: int

    @classmethod
    def new(cls, discord, guild_id=SERVERS[0], channel_id=None):
        return cls(discord, next(_ids), guild_id, channel_id or next(_ids))

    def friend(self):
        return User.new(self.discord, self.guild_id, self.channel_id)

    @property
    def channel(self):
        return self.discord.channels.history(self.channel_id)

    @property
    def table(self):
        return self.channel[-1]

    @property
    def dms(self):
        return self.discord.channels.history(dm_channel_id(self.id))

    @property
    def rings(self):
        return [ring for ring in self.discord.channels.rings if ring.user_id == self.id]

    async def command(self, name, *, typing=None, **options):
        use = self.discord.interactions.command
        return await answered(
            await use(self.id, self.guild_id, self.channel_id, name, options, typing=typing)
        )

    async def use(self, message, control, *values):
        guild_id = None if message.channel_id == dm_channel_id(self.id) else self.guild_id
        use = self.discord.interactions.press
        return await answered(await use(self.id, guild_id, message, control["custom_id"], list(values)))

    async def press(self, message, label):
        button = labelled(message, label)
        assert button, f"No {label} on: {message.text}"
        return await self.use(message, button)

    async def choose(self, message, value):
        return await self.use(message, menu_with(message, value), value)

    async def start(self, game, *, friends=(), computers=0, **options):
        """From `/play` to the start of the shortest form."""
        older = {each.id for each in self.channel}
        await self.command("play", game=game, **options)
        (lobby,) = await eventually(
            lambda: [each for each in self.channel if labelled(each, "Options") and each.id not in older],
            "A lobby",
        )
        for friend in friends:
            lobby = (await friend.press(lobby, "Join")).shown
        for _ in range(computers):
            lobby = (await self.press(lobby, "Add computer")).shown
        await self.begin(lobby)

    async def begin(self, lobby, form="quick"):
        """Press Start, after choosing that form if the lobby offers it."""
        if any(each["value"] == form for part in lobby.parts for each in part.get("options", ())):
            lobby = (await self.choose(lobby, form)).shown
        await self.press(lobby, "Start")

    async def switch_threads_on(self):
        self.discord.interactions.managers.add(self.id)
        await self.choose((await self.command("admin")).shown, "on")
