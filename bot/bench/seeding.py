"""A database full of open matches of every game, and a stand-in that shows some of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, tee
from random import Random
from typing import Any

import msgspec
from sqlalchemy import Table, func, insert, select

from bot.bench.standin import payloads
from bot.bench.standin.interactions import Press
from bot.bench.standin.payloads import COMPONENTS_V2, EPHEMERAL, dm_channel_id
from bot.bench.standin.server import StandIn
from bot.discord_ui.transport.layout import components_of
from bot.matches import clocks, lobby, turns
from bot.matches.calls import call_number_of, calls
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.outbox import MessageRef, Outbox
from bot.matches.people import Pace, Person
from bot.matches.revisions import hand_revision
from bot.matches.time import HOUR, Clock, Instant
from bot.screens.custom_id import CustomId
from bot.screens.hand import hand
from bot.screens.message import Message, Picture, chunks
from bot.screens.table import table
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate
from bot.storage.settings import Mailbox
from bot.storage.upsert import upsert
from games.core.chance import seed_from
from games.registry import BOX, game_of

POSITIONS_A_GAME = 12
MOST_ACTIONS = 40
MOST_PEOPLE = 4
FIRST_CHANNEL, FIRST_PERSON = 10**17, 2 * 10**17


@dataclass(frozen=True)
class Staged:
    """A match whose table and hands stand in the stand-in, so that it can be played."""

    id: int
    game_id: str
    pace: Pace
    guild_id: int
    channel_ids: Sequence[int]
    """The table's, and then each seat's DM."""


def server_ids(count: int) -> list[int]:
    """They fall on each shard in turn."""
    return [(10**10 + number) << 22 for number in range(count)]


def started(game_id: str, pace: Pace, number: int, now: Instant) -> Match:
    """A match of up to four people, in which nobody has pressed yet."""
    match = lobby.new_lobby(game_id, Person(0, "Player"), guild_id=0, pace=pace)
    for person_id in range(1, min(MOST_PEOPLE, match.game.players[-1])):
        lobby.join(match, Person(person_id, "Player"))
    lobby.start(match, 0, seed_from("bench", game_id, number), now)
    turns.play_what_needs_nobody(match, now)
    return match


def position(game_id: str, pace: Pace, number: int, now: Instant) -> Match:
    """A match some random actions in, with its whole log still unsaved."""
    rng, match = Random(f"{game_id}:{number}"), started(game_id, pace, number, now)
    for _ in range(rng.randrange(MOST_ACTIONS)):
        seat = rng.choice(match.awaited)
        match.version += 1
        action = rng.choice(match.game.legal(match.state, seat))
        turns.press(match, match.people[seat], None, action, now.wall, now)
        turns.play_what_needs_nobody(match, now)
        if not match.is_open:
            return position(game_id, pace, number + POSITIONS_A_GAME, now)
    for player in match.players:
        player.seen_at = now.running
    return match


async def seed(
    database: Database,
    discord: StandIn,
    *,
    matches: int,
    live: int,
    daily: int,
    games: Sequence[str] = tuple(BOX),
    chores: bool = True,
    most_matches: int = 1,
) -> list[Staged]:
    """Fill an empty database. `live` and `daily` matches are staged, and the rest only take up room.

    Everyone at a daily table has been away for an hour, and nobody is new to the bot.
    The people of one daily table in ten also play in some of the rest, until each has `most_matches`.
    """
    await migrate(database)
    staged: list[Staged] = []
    # A live table of a timed game runs by itself, so its cost is not that of a move.
    untimed = [game_id for game_id in games if not game_of(game_id).timer]
    others = matches - live
    on_stage = {1 + number * others // daily for number in range(daily)} | set(range(others + 1, matches + 1))
    busy_tables = sorted(on_stage)[: daily // 10]
    lenders = (table for table in busy_tables for _ in range(most_matches - 1))
    for ids, pace, game_ids in (
        (range(1, others + 1), Pace.DAILY, games),
        (range(others + 1, matches + 1), Pace.LIVE, untimed),
    ):
        shown, unseen = tee(_positions(game_ids, pace, chores))
        for batch in chunks(ids, 1000):
            rows = _Rows(MatchStore(database))
            for id in batch:
                people_of = id if id in on_stage else next(lenders, id)
                match = _copy(next(shown if id in on_stage else unseen), id, discord.guild_ids, people_of)
                rows.add(match, _posts(match, discord if id in on_stage else None))
                if id in on_stage:
                    staged.append(_staged(match))
            await rows.store(database)
    return staged


async def stage(
    database: Database, discord: StandIn, originals: Sequence[Match], mover_id: int | None = None
) -> list[Staged]:
    """Add a copy of each match, with people of its own but for `mover_id`, who is to move in them all."""
    last_id = await database.read(lambda each: each.scalar(select(func.max(tables.matches.c.id)))) or 0
    rows, staged = _Rows(MatchStore(database)), []
    for id, original in enumerate(originals, last_id + 1):
        match = _copy(original, id, discord.guild_ids, id)
        if mover_id:
            match.players[match.awaited[0]].person, match.host_id = Person(mover_id, "Mover"), mover_id
        rows.add(match, _posts(match, discord))
        staged.append(_staged(match))
    await rows.store(database)
    return staged


async def press_on_panel(discord: StandIn, staged: Staged, person_id: int, control: CustomId) -> Press:
    """Press a button on a private message, without the presses that would have brought that up."""
    components = components_of(Message((control.button("Press"),)))
    panel = discord.channels.keep(
        payloads.Message(
            payloads.snowflake(), staged.channel_ids[0], COMPONENTS_V2 | EPHEMERAL, "", components
        )
    )
    return await discord.interactions.press(person_id, staged.guild_id, panel, str(control), [])


def _staged(match: Match) -> Staged:
    channel_ids = [FIRST_CHANNEL + match.id, *(dm_channel_id(each.id) for each in match.people.values())]
    return Staged(match.id, match.game_id, match.pace, match.guild_id, channel_ids)


def _positions(game_ids: Sequence[str], pace: Pace, chores: bool) -> Iterator[Match]:
    now = Clock().now()
    # A live clock starts late, or it would run out while the rest is being set up.
    then = Instant(now.wall + (HOUR if pace is Pace.LIVE else -HOUR))

    def as_it_stands(game_id: str, number: int) -> Match:
        match = position(game_id, pace, number, then)
        match.chores &= chores
        if pace is not Pace.LIVE:
            # What the bot has done for people since they left, or it would start with that backlog.
            turns.play_what_needs_nobody(match, now)
        return match if match.is_open else as_it_stands(game_id, number + POSITIONS_A_GAME)

    return cycle(as_it_stands(id, number) for number in range(POSITIONS_A_GAME) for id in game_ids)


def _copy(original: Match, id: int, guild_ids: Sequence[int], people_of: int) -> Match:
    """With the people and the server that belong to the id `people_of`."""
    match = msgspec.json.decode(msgspec.json.encode(original), type=Match)
    match.id, match.guild_id = id, Random(people_of).choice(guild_ids)
    match.unsaved.extend(original.unsaved)
    for seat in match.people:
        person_id = FIRST_PERSON + people_of * MOST_PEOPLE + seat
        match.players[seat].person = Person(person_id, payloads.user(person_id)["username"])
    match.host_id = min(person.id for person in match.people.values())
    return match


def _posts(match: Match, discord: StandIn | None) -> Outbox:
    now, posts = Clock().now(), Outbox(FIRST_CHANNEL + match.id)
    posts.table = MessageRef(posts.channel_id, payloads.snowflake(), match.table_version)
    if discord:
        _show(discord, posts.table, table(match, posts, now))
    for seat, person in match.people.items() if match.has_hands else ():
        posts.hands[person.id] = MessageRef(
            dm_channel_id(person.id), payloads.snowflake(), hand_revision(match, seat)
        )
        if discord:
            _show(discord, posts.hands[person.id], hand(match, posts, seat, now))
    for seat in match.awaited:
        posts.called[seat] = call_number_of(match, seat)
    return posts


def _show(discord: StandIn, post: MessageRef, message: Message) -> None:
    files = [block.name for block in message.blocks if isinstance(block, Picture)]
    components = components_of(message)
    discord.channels.keep(
        payloads.Message(post.message_id, post.channel_id, COMPONENTS_V2, "", components, files)
    )


class _Rows:
    """What `MatchStore` would write for these matches, in bulk."""

    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._rows: dict[Table, list[dict[str, Any]]] = {
            each: [] for each in (tables.matches, tables.actions, tables.seats)
        }

    def add(self, match: Match, posts: Outbox) -> None:
        rows, now = self._rows, Clock().now()
        show_at = min((call.at for call in calls(match, posts, now)), default=None)
        rows[tables.matches].append(
            {
                "id": match.id,
                "guild_id": match.guild_id,
                "show_at": show_at,
                "posts": msgspec.json.encode(posts),
            }
            | self._store.columns_of(LoadedMatch(match, posts), clocks.due_at(match, now, 0))
        )
        for number, (seat, action) in enumerate(match.unsaved):
            rows[tables.actions].append(
                {"match_id": match.id, "number": number, "seat": seat, "action": action}
            )
        for person in match.people.values():
            rows[tables.seats].append(
                {"match_id": match.id, "person_id": person.id, "is_open": match.is_open}
            )

    async def store(self, database: Database) -> None:
        self._rows[tables.people] = [
            {"id": id, "mailbox": msgspec.json.encode(Mailbox(dm_channel_id(id), asked_zone=True))}
            for id in sorted({seat["person_id"] for seat in self._rows[tables.seats]})
        ]
        async with database.writing() as connection:
            for each, rows in self._rows.items():
                # Somebody with many matches comes up in several batches.
                add = upsert(connection.dialect, each, "mailbox") if each is tables.people else insert(each)
                if rows:
                    await connection.execute(add, rows)
