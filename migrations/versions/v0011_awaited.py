"""Each match's row names the people whom it waits for."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

matches = sa.table(
    "matches",
    *map(sa.column, ("id", "guild_id", "awaited")),
    sa.column("is_open", sa.Boolean),
    *(sa.column(name, sa.LargeBinary) for name in ("body", "posts")),
)


def upgrade() -> None:
    op.add_column("matches", sa.Column("awaited", sa.String, nullable=False, server_default=""))
    connection = op.get_bind()
    for id in connection.scalars(sa.select(matches.c.id).where(matches.c.is_open)).all():
        own = matches.c.id == id
        row = connection.execute(sa.select(matches).where(own)).one()
        # A damaged match waits for nobody.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            connection.execute(sa.update(matches).where(own).values(awaited=_awaited(row)))


def _awaited(row: sa.Row[*tuple[Any, ...]]) -> str:
    """Those who are to move. Whoever has only a question to answer is added at the next save."""
    match, posts, waits = json.loads(row.body), json.loads(row.posts), []
    for player in match["players"] if match.get("phase") == "playing" else ():
        if "person" in player and player.get("turn") and player.get("attendance", "here") == "here":
            id = player["person"]["id"]
            place = next((each for each in posts.get("elsewhere", ()) if id in each.get("people", ())), posts)
            waits.append(f"{id}@{0 if place.get('press_only') else place.get('guild_id', row.guild_id)}")
    return " ".join(waits)
