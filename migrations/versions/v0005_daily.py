"""The daily challenge: a key that makes a series the only one of its kind, and entrants beside it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("series", sa.Column("unique_key", sa.String))
    op.create_index("series_by_key", "series", ["guild_id", "unique_key"], unique=True)
    op.create_table(
        "daily_entries",
        _series_id(),
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
        sa.Column("merit", sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("daily_entries_by_match", "daily_entries", ["match_id"], unique=True)
    op.create_index("daily_entries_by_person", "daily_entries", ["person_id"])
    op.create_table(
        "daily_tallies",
        _series_id(),
        sa.Column("merit", sa.BigInteger, primary_key=True),
        sa.Column("people", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _series_id() -> sa.Column[int]:
    return sa.Column(
        "series_id", sa.Integer, sa.ForeignKey("series.id", ondelete="CASCADE"), primary_key=True
    )
