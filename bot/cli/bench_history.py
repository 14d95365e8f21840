"""`parlour bench history`: `/leaderboard`, `/stats` and `/history` in a server with a long past."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
import typer
from sqlalchemy import insert

from bot.cli.output import AsJson, print_json, progress
from bot.matches import turns
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Cause, Match, Player
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.ratings import OVERALL, Scope, all_scopes
from bot.matches.results import outcome_of
from bot.matches.time import Instant
from bot.screens import stats as screens
from bot.screens.message import Message, Picture
from bot.screens.words import Words
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate
from bot.storage.results import ResultStore
from bot.storage.stats import StatsStore
from games.registry import game_ids, game_of
from games.simulation import sample

GUILD = 10**18
CHANNEL = 1
PEOPLE = [Person(10**17 + number, f"Player {number}") for number in range(50)]
TABLES = {"morris": 2, "yams": 3, "421": 3, "nofive": 3, "ohhell": 4}
ROWS_AT_ONCE = 2000
ENDED_AT = 1_800_000_000_000


def command(
    matches: Annotated[int, typer.Option(min=100, max=1_000_000, help="How many are finished.")] = 10_000,
    repeats: Annotated[int, typer.Option(min=1, max=1000, help="How often to ask each thing.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Time /leaderboard, /stats and /history in one server of fifty people, on SQLite."""
    with TemporaryDirectory(prefix="parlour-bench-") as folder:
        timings = asyncio.run(
            _measure(Database(f"sqlite:///{Path(folder) / 'parlour.db'}"), matches, repeats)
        )
    if as_json:
        print_json({"matches": matches, "timings": timings})
        return
    for name, timing in timings.items():
        print(f"{name:<26}{timing['median_ms']:8.1f} ms, of which CPU {timing['cpu_ms']:.1f} ms")


async def fill(database: Database, count: int) -> None:
    """One played match of each game, stored again and again with other people in its seats."""
    await migrate(database)
    store = MatchStore(database)
    rng, models, outcomes = Random(0), [_played(*table) for table in TABLES.items()], []
    for first in progress(range(1, count + 1, ROWS_AT_ONCE), "Storing matches"):
        rows = []
        for match_id in range(first, min(first + ROWS_AT_ONCE, count + 1)):
            match = rng.choice(models)
            match.id, match.players = (
                match_id,
                [Player(each) for each in rng.sample(PEOPLE, len(match.players))],
            )
            rows.append(
                {"id": match_id, "guild_id": GUILD, "posts": msgspec.json.encode(Outbox(CHANNEL))}
                | store.columns_of(LoadedMatch(match, Outbox(CHANNEL)), None)
            )
            outcomes.append(outcome_of(match))
        async with database.writing() as connection:
            await connection.execute(insert(tables.matches), rows)
    await ResultStore(database).start_afresh(GUILD, outcomes)


def _played(game_id: str, players: int) -> Match:
    game = game_of(game_id)
    played = sample(game, players, options={"length": "quick"})
    match = Match(
        game_id=game_id,
        rules_version=game.version,
        guild_id=GUILD,
        language="en",
        host_id=PEOPLE[0].id,
        players=[Player() for _ in range(players)],
        options=dict(played.options),
        pace=Pace.DAILY,
        seed=played.chance.seed,
    )
    match.set_state(played.state)
    assert played.result is not None
    turns.finish(match, played.result, Cause.PLAYED_OUT, Instant(ENDED_AT))
    return match


def questions(database: Database) -> dict[str, Callable[[int], Awaitable[Message]]]:
    """What each command does for the person with some id, short of sending the answer."""
    figures, store, words = StatsStore(database), MatchStore(database), Words()

    async def leaderboard(scope: Scope, asker: int) -> Message:
        leaders = await figures.leaders(GUILD, scope, asker)
        month = await figures.months_leaders(GUILD, scope, asker, ENDED_AT)
        variants = await figures.played_among(GUILD, all_scopes().keys() - game_ids())
        return screens.leaderboard(leaders, scope, words, private=True, month=month, variants=variants)

    async def stats(scope: Scope, asker: int) -> Message:
        return screens.stats(await figures.career(GUILD, scope, asker), asker, scope, words, text_only=False)

    async def history(scope: Scope, person_id: int, before: int | None = None, outsider: int = 0) -> Message:
        """An `outsider` cannot see the channel, so the query has to look for their own matches."""
        page, hidden = screens.HISTORY_PAGE, [CHANNEL] if outsider else []
        listed = await figures.entries(
            GUILD, scope, person_id, before=before, most=page, asker_id=outsider, hidden=hidden
        )
        shown = [(await store.load(each.match_id)).match for each in listed]
        return screens.history(shown, scope, person_id, words, older=None, newest=not before)

    return {
        "leaderboard": lambda asker: leaderboard(OVERALL, asker),
        "leaderboard of a game": lambda asker: leaderboard("yams", asker),
        "stats": lambda asker: stats(OVERALL, asker),
        "stats of a game": lambda asker: stats("yams", asker),
        "history": lambda asker: history(OVERALL, 0),
        "history of a game": lambda asker: history("yams", 0),
        "history of a person": lambda asker: history(OVERALL, asker),
        "history, last page": lambda asker: history(OVERALL, 0, screens.HISTORY_PAGE + 1),
        "history, all of it hidden": lambda asker: history(OVERALL, 0, outsider=1),
    }


async def _measure(database: Database, count: int, repeats: int) -> dict[str, dict[str, float]]:
    timings = {}
    try:
        await fill(database, count)
        for name, ask in questions(database).items():
            walls, cpus = [], []
            for repeat in range(repeats):
                wall, cpu = time.perf_counter(), time.process_time()
                for block in (await ask(PEOPLE[repeat % len(PEOPLE)].id)).blocks:
                    if isinstance(block, Picture):
                        block.draw()
                walls.append(time.perf_counter() - wall)
                cpus.append(time.process_time() - cpu)
            timings[name] = {
                "median_ms": round(1000 * statistics.median(walls), 1),
                "cpu_ms": round(1000 * statistics.median(cpus), 1),
            }
    finally:
        await database.close()
    return timings
