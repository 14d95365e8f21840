"""The column `matches.awaited`, which tells what waits for a person without any match being decoded."""

from collections.abc import Mapping

from sqlalchemy import String, bindparam, cast, func, select

from bot.storage.tables import matches, seats

_other = matches.alias("other")

OTHER_WAITS = (
    select(func.aggregate_strings(cast(_other.c.id, String) + " " + _other.c.awaited, ","))
    .join_from(seats, _other, _other.c.id == seats.c.match_id)
    .where(seats.c.person_id == bindparam("person"), seats.c.is_open, seats.c.match_id != bindparam("row"))
    .scalar_subquery()
    .label("other_waits")
)
"""Lists the open matches of `person` but for `row`. It is one value, so that it can come with any row."""


def written(awaited: Mapping[int, int]) -> str:
    """`person@server person@server`."""
    return " ".join(f"{person_id}@{server_id}" for person_id, server_id in awaited.items())


def waits_for(person_id: int, listed: str | None) -> dict[int, int]:
    """Those of `OTHER_WAITS` that wait for the person: the server that they play each in, by its id."""
    theirs = f"{person_id}@"
    return {
        int(match_id): int(wait.removeprefix(theirs))
        for match_id, *waits in map(str.split, listed.split(",") if listed else ())
        for wait in waits
        if wait.startswith(theirs)
    }
