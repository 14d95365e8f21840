"""The match service on a real database, with a clock that tests move by hand."""

from datetime import UTC, datetime, timedelta

from bot.matches import lobby
from bot.matches.people import Pace, Person
from bot.matches.service import MatchService
from bot.matches.thinking import Thinker
from bot.matches.time import Clock
from bot.storage.database import Database
from bot.storage.matches import MatchStore
from bot.storage.migrating import migrate
from games.core.chance import seed_from

PEOPLE = [
    Person(10**17 + number, name) for number, name in enumerate(("Ana", "Ben", "Cleo", "Dan", "Eva", "Fin"))
]
ANA, BEN, CLEO, DAN = PEOPLE[:4]
GUILD = 10**18


class Household:
    def __init__(self, url):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        self.clock = Clock(lambda: self.now)
        self.database = Database(url)
        self.store = MatchStore(self.database)
        self.service = MatchService(self.store, self.clock, Thinker())

    async def __aenter__(self):
        await migrate(self.database)
        return self

    async def __aexit__(self, *error):
        self.service.thinker.close()
        await self.database.close()

    def wait(self, **span):
        self.now += timedelta(**span)

    async def start(self, game_id, *people, computers=0, pace=Pace.DAILY, seed=0):
        match = lobby.new_lobby(game_id, people[0], guild_id=GUILD, pace=pace)
        for person in people[1:]:
            lobby.join(match, person)
        for _ in range(computers):
            lobby.add_computer(match, people[0].id)
        await self.service.open(match, channel_id=1)
        return await self.change(
            match, lambda m, now: lobby.start(m, m.host_id, seed_from(seed), now, quick=True)
        )

    async def change(self, match, change):
        return (await self.service.change(match.id, change, claim=False)).match

    async def play(self, match, *actions):
        """Each action is made by whoever is awaited."""
        for action in actions:
            mover = match.people[match.awaited[0]]
            match = (await self.service.press(match.id, mover, match.version, action)).match
        return match

    async def load(self, match):
        return (await self.store.load(match.id)).match
