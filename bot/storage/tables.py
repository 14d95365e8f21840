"""The schema. Any change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    text,
)

metadata = MetaData()


def partial_index(name: str, column: str) -> Index:
    """Only over the rows where the column is set, which finished matches never are."""
    where = text(f"{column} IS NOT NULL")
    return Index(name, column, sqlite_where=where, postgresql_where=where)


def match_reference() -> Column[int]:
    return Column("match_id", Integer, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


matches = Table(
    "matches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    # When a deadline, a tick or a computer needs the worker.
    Column("due_at", BigInteger),
    # When the table, a hand or a call needs delivering; while claimed, when the claim runs out.
    Column("show_at", BigInteger),
    Column("claim", BigInteger),
    Column("posts", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("matches_by_server", "guild_id", "is_open"),
    partial_index("matches_due", "due_at"),
    partial_index("matches_unshown", "show_at"),
    # Old buttons name a match by its id, so an id is never used twice.
    sqlite_autoincrement=True,
)

actions = Table(
    "actions",
    metadata,
    match_reference(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", String, nullable=False),
    sqlite_with_rowid=False,
)

# Everyone who appears in a match, and whether they hold a seat in it while it is open.
seats = Table(
    "seats",
    metadata,
    match_reference(),
    Column("person_id", BigInteger, primary_key=True),
    Column("is_open", Boolean, nullable=False),
    Index("seats_by_person", "person_id", "is_open"),
    sqlite_with_rowid=False,
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("preferences", LargeBinary),
    Column("mailbox", LargeBinary),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", LargeBinary),
    Column("removed_at", BigInteger),
    partial_index("servers_removed", "removed_at"),
)

# One row.
installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", BigInteger),
    Column("downtime", BigInteger, nullable=False),
    Column("commands_hash", String),
)
