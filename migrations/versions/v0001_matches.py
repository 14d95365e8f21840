"""Matches, their logs, people and servers."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _match_reference() -> sa.Column[int]:
    return sa.Column(
        "match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )


def _partial_index(name: str, table: str, column: str) -> None:
    where = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("show_at", sa.BigInteger),
        sa.Column("claim", sa.BigInteger),
        sa.Column("posts", sa.LargeBinary, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("matches_by_server", "matches", ["guild_id", "is_open"])
    _partial_index("matches_due", "matches", "due_at")
    _partial_index("matches_unshown", "matches", "show_at")

    op.create_table(
        "actions",
        _match_reference(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        _match_reference(),
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_by_person", "seats", ["person_id", "is_open"])

    op.create_table(
        "people",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("preferences", sa.LargeBinary),
        sa.Column("mailbox", sa.LargeBinary),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("settings", sa.LargeBinary),
        sa.Column("removed_at", sa.BigInteger),
    )
    _partial_index("servers_removed", "servers", "removed_at")

    installation = op.create_table(
        "installation",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("alive_at", sa.BigInteger),
        sa.Column("downtime", sa.BigInteger, nullable=False),
        sa.Column("commands_hash", sa.String),
    )
    op.bulk_insert(installation, [{"id": 1, "downtime": 0}])
