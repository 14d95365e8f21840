"""`parlour ratings`: work every result, record and rating out again from the matches' logs."""

import asyncio

from bot.cli.output import AsJson, print_json, progress
from bot.matches.results import Outcome, outcome_of, take_result_from
from bot.settings import load_settings
from bot.storage.database import Database
from bot.storage.match_store import MatchStore
from bot.storage.migrating import migrate
from bot.storage.results import ResultStore
from games.core.types import Refusal


def command(as_json: AsJson = False) -> None:
    """Rebuild all ratings and records from the logs. Stop the bot first."""
    counted, unreplayable = asyncio.run(rebuild(load_settings().database_url))
    if as_json:
        print_json({"matches": counted, "unreplayable": unreplayable})
        return
    print(f"Rebuilt the ratings from {counted:,} finished matches.")
    if unreplayable:
        print(f"These no longer replay: {', '.join(map(str, unreplayable))}.")
        print("Their stored result stands, if it can still be read.")


async def rebuild(database_url: str) -> tuple[int, list[int]]:
    """How many matches were counted, and which of them could not be replayed."""
    database = Database(database_url)
    store, results, counted = MatchStore(database), ResultStore(database), 0
    unreplayable: list[int] = []
    try:
        await migrate(database)
        for guild_id in await results.servers():
            outcomes, stored = [], await results.stored_outcomes(guild_id)
            for match_id in progress(await results.over_in(guild_id), f"Replaying server {guild_id}"):
                if outcome := stored.get(match_id) or await _replayed(store, match_id, unreplayable):
                    outcomes.append(outcome)
            await results.start_afresh(guild_id, outcomes)
            counted += len(outcomes)
    finally:
        await database.close()
    return counted, unreplayable


async def _replayed(store: MatchStore, match_id: int, unreplayable: list[int]) -> Outcome | None:
    """The outcome of a match that counts by itself. One that does not replay is added to `unreplayable`."""
    match = None
    try:
        match = (await store.load(match_id)).match
        if not match.has_own_result:
            return None
        take_result_from(match, await store.log(match_id))
    except Refusal:
        unreplayable.append(match_id)
    return outcome_of(match) if match else None
