"""Each private match names the feature that owns it."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

OWNERS = {"daily": "daily", "side-by-side": "side_by_side"}

matches = sa.table(
    "matches", sa.column("id"), sa.column("is_private", sa.Boolean), sa.column("body", sa.LargeBinary)
)
series = sa.table("series", sa.column("id"), sa.column("format"))


def upgrade() -> None:
    connection = op.get_bind()
    formats = {row.id: row.format for row in connection.execute(sa.select(series))}
    for id in connection.scalars(sa.select(matches.c.id).where(matches.c.is_private)).all():
        own = matches.c.id == id
        # A damaged match stays as it is.
        with suppress(ValueError, LookupError, TypeError):
            match = json.loads(connection.execute(sa.select(matches.c.body).where(own)).scalar_one())
            match["owner"] = OWNERS[formats[match["night"][0]]] if "night" in match else "lessons"
            body = json.dumps(match, separators=(",", ":")).encode()
            connection.execute(sa.update(matches).where(own).values(body=body))
