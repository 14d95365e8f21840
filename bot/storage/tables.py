"""The schema. Any change here needs a migration."""

from typing import Any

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
    false,
    text,
)

metadata = MetaData()


def partial_index(name: str, column: str) -> Index:
    """An index over the rows where the column is set."""
    where = text(f"{column} IS NOT NULL")
    return Index(name, column, sqlite_where=where, postgresql_where=where)


def match_reference() -> Column[int]:
    return Column("match_id", Integer, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


def document_table(name: str, *more: Column[Any]) -> Table:
    """A table of matches or of series, which are saved, scheduled and delivered alike."""
    work = [
        Index(f"{name}_{label}", "is_live", column, sqlite_where=where, postgresql_where=where)
        for label, column in (("due", "due_at"), ("unshown", "show_at"))
        for where in [text(f"{column} IS NOT NULL")]
    ]
    return Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("is_open", Boolean, nullable=False),
        # Live work has a queue of its own, so that no backlog holds it up.
        Column("is_live", Boolean, nullable=False, server_default=false()),
        Column("version", Integer, nullable=False),
        # When a deadline, a tick or a computer needs the scheduler.
        Column("due_at", BigInteger),
        # When a message or a call needs delivering; while claimed, when the claim runs out.
        Column("show_at", BigInteger),
        Column("claim", BigInteger),
        Column("posts", LargeBinary, nullable=False),
        Column("body", LargeBinary, nullable=False),
        *more,
        Index(f"{name}_by_server", "guild_id", "is_open"),
        *work,
        # Old buttons name a row by its id, so an id is never used twice.
        sqlite_autoincrement=True,
    )


matches = document_table(
    "matches",
    Column("is_private", Boolean, nullable=False, server_default=false()),
    # Whom it waits for, as `storage/waits.py` writes it.
    Column("awaited", String, nullable=False, server_default=""),
)
series = document_table("series", Column("format", String, nullable=False), Column("unique_key", String))
Index("series_by_key", series.c.guild_id, series.c.unique_key, unique=True)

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

# The finished matches that have been counted, numbered in that order within their server.
results = Table(
    "results",
    metadata,
    match_reference(),
    Column("guild_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    # Or the scope of its variant.
    Column("game_id", String, nullable=False),
    Column("channel_id", BigInteger, nullable=False, server_default="0"),
    # Only of a result that compares several matches, and so cannot be worked out again from its own.
    Column("outcome", LargeBinary),
    Column("overturned", Boolean, nullable=False, server_default=false()),
    Index("results_by_server", "guild_id", "number", unique=True),
    Index("results_by_game", "guild_id", "game_id", "number"),
)

# Each person's place in a result, twice: in the scope of its game, and in that of all games.
placings = Table(
    "placings",
    metadata,
    Column("match_id", Integer, ForeignKey("results.match_id", ondelete="CASCADE"), primary_key=True),
    Column("scope", String, primary_key=True),
    Column("person_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("rating", Integer),
    Index("placings_by_person", "person_id", "guild_id", "scope", "number", "place"),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("person_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("scope", String, primary_key=True),
    Column("merit", Integer),
    Column("body", LargeBinary, nullable=False),
    Index("standings_by_merit", "guild_id", "scope", "merit"),
    sqlite_with_rowid=False,
)

# The long lists of a series from their second page on, each page with the version at which it last changed.
series_pages = Table(
    "series_pages",
    metadata,
    Column("series_id", Integer, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("series_pages_by_version", "series_id", "version"),
)

# Everyone who appears in a series, and whether they take part in it while it is open.
entrants = Table(
    "entrants",
    metadata,
    Column("series_id", Integer, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", BigInteger, primary_key=True),
    Column("is_open", Boolean, nullable=False),
    Index("entrants_by_person", "person_id", "is_open"),
    sqlite_with_rowid=False,
)

# A feature's tables stand here too, so that its rows are migrated and erased also while it is removed.
# Each person's one try at a daily challenge, with its `Comparison.merit` once it is finished.
daily_entries = Table(
    "daily_entries",
    metadata,
    Column("series_id", Integer, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", BigInteger, primary_key=True),
    Column("match_id", Integer, ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
    Column("merit", BigInteger),
    Index("daily_entries_by_match", "match_id", unique=True),
    Index("daily_entries_by_person", "person_id"),
    sqlite_with_rowid=False,
)

# How many people have finished a daily challenge with each merit.
daily_tallies = Table(
    "daily_tallies",
    metadata,
    Column("series_id", Integer, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
    Column("merit", BigInteger, primary_key=True),
    Column("people", Integer, nullable=False),
    sqlite_with_rowid=False,
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("preferences", LargeBinary),
    Column("mailbox", LargeBinary),
    # The call that has rung since they were last here, and its wall time.
    Column("rung_for", String),
    Column("rung_at", BigInteger),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", LargeBinary),
    Column("removed_at", BigInteger),
    partial_index("servers_removed", "removed_at"),
)

# What single features keep about a person, a server, or a person in a server. The other id is then 0.
feature_data = Table(
    "feature_data",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("name", String, primary_key=True),
    Column("person_id", BigInteger, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Index("feature_data_by_person", "person_id"),
    sqlite_with_rowid=False,
)

# Those of the last day that have not been accepted, for the limit on them.
invitations = Table(
    "invitations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sender_id", BigInteger, nullable=False),
    Column("guest_id", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("invitations_by_sender", "sender_id"),
    Index("invitations_by_time", "at"),
)

# Whose invitations a person refuses. The sender 0 is everybody.
refusals = Table(
    "refusals",
    metadata,
    Column("guest_id", BigInteger, primary_key=True),
    Column("sender_id", BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)

# One row.
installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    # The last sign of life, on the wall and in running time.
    Column("alive_at", BigInteger),
    Column("running_at", BigInteger),
    Column("downtime", BigInteger, nullable=False),
    Column("commands_hash", String),
)
