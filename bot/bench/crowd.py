"""People who play at random, through the controls on the stand-in's messages."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from random import Random

from bot.bench.seeding import Staged
from bot.bench.standin.interactions import SECONDS_TO_ANSWER, Press
from bot.bench.standin.payloads import Json, Message
from bot.bench.standin.server import StandIn
from bot.matches.model import Match
from bot.matches.people import Pace
from bot.screens.controls import Draft, Pick
from bot.screens.picks import pick_of
from bot.storage.match_store import MatchStore
from games.core.types import Action, Seat

DEFERRED_PATIENCE_SECONDS = 8


@dataclass(frozen=True)
class Use:
    """One use of a control."""

    seat: Seat
    on: Message
    custom_id: str
    values: list[str]

    @property
    def pick(self) -> Pick:
        return pick_of(self.custom_id.split(":", 3)[3], self.values)


@dataclass(frozen=True)
class Move:
    staged: Staged
    before: Match
    use: Use
    press: Press

    @property
    def is_shown(self) -> bool:
        """Whether the answer was the pressed message, brought up to date. A refusal is a new one."""
        return self.press.shown is not None and self.press.shown.id == self.use.on.id


class Crowd:
    """Takes each game at each pace in turn. It reads the database only to know whose turn it is.

    Only a `hasty` crowd presses in the instant between a new message and the removal of the old one.
    """

    def __init__(
        self,
        discord: StandIn,
        store: MatchStore,
        staged: Sequence[Staged],
        seed: float = 0,
        *,
        hasty: bool = False,
    ) -> None:
        self._discord, self._store, self._rng = discord, store, Random(seed)
        self._hasty = hasty
        queues: dict[tuple[str, Pace], deque[Staged]] = {}
        for each in self._rng.sample(staged, len(staged)):
            queues.setdefault((each.game_id, each.pace), deque()).append(each)
        self._queues = cycle(self._rng.sample(list(queues.values()), len(queues)))
        self.moves: list[Move] = []
        """Every press that would make a move, once its answer has come or is overdue."""
        self.presses: list[Press] = []
        """Also those that pick only part of a move."""

    async def keep_playing(self, people: int, stop: Callable[[], object]) -> None:
        """So many people, who each move again as soon as they have their answer."""

        async def play() -> None:
            while not stop():
                if not await self.move():
                    await asyncio.sleep(0.01)

        await asyncio.gather(*(play() for _ in range(people)))

    async def play_at(self, moves_a_second: float, seconds: float) -> None:
        """Moves at random moments, which do not wait for one another however slow the bot is."""

        async def one() -> None:
            for _ in range(10):
                if await self.move():
                    return

        began = time.perf_counter()
        moments = sorted(self._rng.uniform(0, seconds) for _ in range(round(moves_a_second * seconds)))
        async with asyncio.TaskGroup() as tasks:
            for moment in moments:
                await asyncio.sleep(began + moment - time.perf_counter())
                tasks.create_task(one())

    async def move(self) -> Move | None:
        """One move at the next table, unless nobody there has been shown their turn yet."""
        queue = next(self._queues)
        if not queue:
            return None
        staged = queue.popleft()
        match = (await self._store.load(staged.id)).match
        try:
            return await self.move_in(staged, match)
        finally:
            if match.is_open:
                queue.append(staged)

    async def move_in(self, staged: Staged, match: Match) -> Move | None:
        if not self._discord.gateway.has_session(None if match.has_hands else staged.guild_id):
            return None
        use = self._first_use(staged, match)
        while use and isinstance(use.pick, Draft):
            press = await self.press(match, use)
            use = self._use_of(match, use.seat, press.shown) if press.shown else None
        if use is None:
            return None
        self.moves.append(move := Move(staged, match, use, await self.press(match, use)))
        return move

    async def press(self, match: Match, use: Use) -> Press:
        guild_id = None if match.has_hands else match.guild_id
        person_id = match.people[use.seat].id
        press = await self._discord.interactions.press(person_id, guild_id, use.on, use.custom_id, use.values)
        self.presses.append(press)
        with suppress(TimeoutError):
            await asyncio.wait_for(press.done.wait(), SECONDS_TO_ANSWER)
        if press.callback:
            with suppress(TimeoutError):
                await asyncio.wait_for(press.done.wait(), DEFERRED_PATIENCE_SECONDS)
        return press

    def _first_use(self, staged: Staged, match: Match) -> Use | None:
        for seat in self._rng.sample(match.awaited, len(match.awaited)):
            history = self._discord.channels.history(staged.channel_ids[1 + seat if match.has_hands else 0])
            ready = history if self._hasty or len(history) == 1 else []
            for message in self._rng.sample(ready, len(ready)):
                if use := self._use_of(match, seat, message):
                    return use
        return None

    def _use_of(self, match: Match, seat: Seat, on: Message) -> Use | None:
        controls = [part for part in on.parts if version_of(part) >= match.players[seat].fresh_from]
        legal: Sequence[Action] = match.game.legal(match.state, seat)
        for control in self._rng.choices(controls, k=30) if controls else ():
            values = [option["value"] for option in control.get("options", ())]
            count = self._rng.randint(max(1, control["min_values"]), control["max_values"]) if values else 0
            use = Use(seat, on, control["custom_id"], self._rng.sample(values, count))
            if isinstance(use.pick, Draft) or use.pick in legal:
                return use
        return None


def version_of(part: Json) -> int:
    """Of the match, when a move's control was made; -1 for any other component."""
    verb, *arguments = part.get("custom_id", "").split(":")
    return int(arguments[1]) if verb == "m" else -1
