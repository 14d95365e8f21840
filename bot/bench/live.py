"""What a live game costs its players in presses, and the bot in calls that count against Discord's limit."""

import asyncio
import signal
from collections import Counter, deque
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import select

from bot.bench.process import BotProcess, until
from bot.bench.seeding import Staged, server_ids, stage, started
from bot.bench.standin.interactions import Press
from bot.bench.standin.payloads import Json, Message
from bot.bench.standin.server import StandIn
from bot.errors import SetupError
from bot.matches.model import Assist, Match
from bot.matches.people import Pace
from bot.matches.time import Clock
from bot.matches.turns import assist_of
from bot.screens import ids
from bot.screens.controls import Draft, Menu, Pick
from bot.screens.custom_id import CustomId, split_id
from bot.screens.live import AutoRoll
from bot.screens.naming import match_words
from bot.screens.picks import pick_of
from bot.screens.screen import scene_of, screen_of
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate
from games.core.types import THEN, Action, Seat
from games.opponents.base import Level
from games.opponents.registry import answer, question_for

CALLS_A_SECOND = 1200
PATIENCE_SECONDS = 60
TABLES_AT_ONCE = 6


def fewest_presses(match: Match, seat: Seat, action: Action) -> list[Pick]:
    """The shortest way to an action through the controls that a seat is offered."""
    screen, (_, words) = screen_of(match.game_id), match_words(match, match.language)
    ways, seen = deque[tuple[str, list[Pick]]]([("", [])]), {""}
    while ways:
        draft, way = ways.popleft()
        scene = scene_of(match.game, match.options, match.state, seat if match.has_hands else None, draft)
        for control in screen.offer(scene, words):
            for pick in (
                [each.pick for each in control.items] if isinstance(control, Menu) else [control.pick]
            ):
                if not isinstance(pick, Draft):
                    if pick.split(THEN)[0] == action:
                        return [*way, pick]
                elif pick.text not in seen:
                    seen.add(pick.text)
                    ways.append((pick.text, [*way, pick]))
    raise LookupError(f"No control of {match.game_id} leads to {action}")


class LiveTable:
    """People who choose as `easy` does, play from My hand, and leave forced steps to the bot."""

    def __init__(self, discord: StandIn, database: Database, staged: Staged) -> None:
        self._discord, self._database, self._staged = discord, database, staged
        self._hands: dict[Seat, Message] = {}
        self.presses = self.decisions = 0
        """The presses that open a hand or accept an offer come once a match, and are not counted."""

    async def match(self) -> Match:
        return (await MatchStore(self._database).load(self._staged.id)).match

    @property
    def table(self) -> Message:
        return self._discord.channels.history(self._staged.channel_ids[0])[-1]

    async def move(self, action: Action | None = None) -> None:
        """Let the first awaited person act, and wait until all of it has been delivered."""
        match = await self.match()
        seat = match.awaited[0]
        for each in match.people if match.has_hands and not self._hands else ():
            self._hands[each] = await self._press(match, each, self.table, str(ids.Hand(match.id)))
        offer = ids.ForcedCards(match.id, "yes") if match.has_hands else AutoRoll(match.id)
        if assist_of(match, seat) is Assist.OFF and _has(screen := self._screen(match, seat), offer):
            await self._press(match, seat, screen, str(offer))
        else:
            await self._act(match, seat, action)
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self._is_being_shown():  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    def _screen(self, match: Match, seat: Seat) -> Message:
        screen = self._discord.channels.current(self._hands[seat]) if match.has_hands else self.table
        assert screen is not None
        return screen

    async def _act(self, match: Match, seat: Seat, action: Action | None) -> None:
        question = question_for(match.game, match.state, seat, Level.EASY, str(match.log_length))
        choice = answer(question)
        assert choice is not None
        self.decisions += len(question.legal) > 1
        for pick in fewest_presses(match, seat, action or choice.action):
            on = self._screen(match, seat)
            await self._press(match, seat, on, *_use_for(on.parts, pick))
            self.presses += 1

    async def _press(self, match: Match, seat: Seat, on: Message, custom_id: str, *values: str) -> Message:
        press: Press = await self._discord.interactions.press(
            match.people[seat].id, match.guild_id, on, custom_id, list(values)
        )
        await until(press.done.is_set, PATIENCE_SECONDS)
        if press.shown is None:
            raise SetupError(f"Discord would have refused a press in {match.game_id}.")
        return press.shown

    async def _is_being_shown(self) -> bool:
        row = tables.matches.c
        owed = select(row.id).where(row.id == self._staged.id, row.claim.is_not(None))
        return await self._database.read(lambda each: each.scalar(owed)) is not None


def _has(message: Message, control: CustomId) -> bool:
    return any(part.get("custom_id") == str(control) for part in message.parts)


def _use_for(parts: Sequence[Json], pick: Pick) -> tuple[str, ...]:
    """The custom id that stands for a pick, and in a menu the value."""
    for part in parts:
        if (id := part.get("custom_id", "")).startswith("m:"):
            for values in [[each["value"]] for each in part.get("options", ())] or [[]]:
                if pick_of(split_id(id)[0].split(":", 3)[3], values) == pick:
                    return id, *values
    raise SetupError("A player would have needed Refresh, since their screen was out of date.")


async def measure(folder: Path, game_ids: Sequence[str], moves: int) -> dict[str, dict[str, float | None]]:
    """Play each game for at least so many moves, in as many matches as that takes."""
    database, turns = Database(url := f"sqlite:///{folder / 'bench.db'}"), asyncio.Semaphore(TABLES_AT_ONCE)
    staging = asyncio.Lock()

    async def play(game_id: str) -> dict[str, float | None]:
        total = Counter[str]()
        async with turns:
            while total["moves"] < moves:
                async with staging:
                    new = started(game_id, Pace.LIVE, total["matches"], now := Clock().now())
                    for player in new.players:
                        player.seen_at = now.running
                    (staged,) = await stage(database, discord, [new])
                table, match = LiveTable(discord, database, staged), new
                while match.is_open and total["moves"] + match.log_length - new.log_length < moves:
                    await table.move()
                    match = await table.match()
                total.update(
                    matches=1,
                    moves=match.log_length - new.log_length,
                    presses=table.presses,
                    decisions=table.decisions,
                    calls=sum(discord.calls[id] for id in staged.channel_ids),
                )
        per_decision = round(total["presses"] / total["decisions"], 2) if total["decisions"] else None
        return {
            "presses_per_decision": per_decision,
            "calls_per_move": round(total["calls"] / total["moves"], 2),
        }

    try:
        await migrate(database)
        async with (
            StandIn(server_ids(1), calls_a_second=CALLS_A_SECOND) as discord,
            BotProcess(discord, url, folder) as bot,
        ):
            figures = await asyncio.gather(*map(play, game_ids))
            await bot.stop(signal.SIGTERM)
    finally:
        await database.close()
    return dict(zip(game_ids, figures, strict=True))
