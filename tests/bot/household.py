"""The match service on a real database, with a clock that tests move by hand."""

from datetime import UTC, datetime, timedelta

from bot.matches import lobby
from bot.matches.outbox import MessageRef
from bot.matches.people import Pace, Person
from bot.matches.time import Clock
from bot.parts import Parts
from bot.settings import Settings
from bot.storage.migrating import migrate
from games.core.chance import seed_from
from tests.bot import template

PEOPLE = [
    Person(10**17 + number, name) for number, name in enumerate(("Ana", "Ben", "Cleo", "Dan", "Eva", "Fin"))
]
ANA, BEN, CLEO, DAN = PEOPLE[:4]
GUILD = 10**18


class Household:
    def __init__(self, url):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        self.clock = Clock(lambda: self.now)
        self.url = url
        self.parts = parts = Parts(Settings.model_construct(database_url=url), self.clock)
        self.database, self.store, self.service = parts.database, parts.store, parts.matches

    async def __aenter__(self):
        await template.prepare(self.url)
        await migrate(self.database)
        return self

    async def __aexit__(self, *error):
        await self.parts.close()

    def wait(self, **span):
        self.now += timedelta(**span)

    async def start(self, game_id, *people, computers=0, pace=Pace.DAILY, seed=0, chores=True):
        match = lobby.new_lobby(game_id, people[0], guild_id=GUILD, pace=pace)
        match.chores = chores
        for person in people[1:]:
            lobby.join(match, person)
        for _ in range(computers):
            lobby.add_computer(match, people[0].id)
        await self.service.open(match, channel_id=1)
        return await self.change(
            match, lambda m, now: lobby.start(m, m.host_id, seed_from(seed), now, quick=True)
        )

    async def change(self, match, change):
        return (await self.service.change(match.id, change)).match

    async def play(self, match, *actions):
        """Each action is made by whoever is awaited."""
        for action in actions:
            mover = match.people[match.awaited[0]]
            match = (await self.service.press(match.id, mover, match.version, action)).match
        return match

    async def run_clock(self, match):
        """As the scheduler does, once the table has been shown."""
        work, now = self.store.work, self.clock.now().running
        await work.claim(match.id, 1, now)
        loaded = await self.store.load(match.id)
        loaded.posts.set_table(MessageRef(1, 1, loaded.match.table_version))
        await work.release(match.id, 1, loaded.posts, loaded.match.version, None, now)
        await self.parts.deadlines.run(match.id)

    async def load(self, match):
        return (await self.store.load(match.id)).match
