"""Consistent copies of SQLite files.

These go past `Database`, which has no backup call and would write to a file that must only be looked at.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote


def copy_sqlite(source: Path, target: Path) -> None:
    """Safe while `source` is being written. Only its owner may read a new copy, since it holds seeds."""
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)


def read_only(file: Path) -> closing[sqlite3.Connection]:
    # `as_uri` would make a host of a Windows share's name, which SQLite refuses.
    return closing(sqlite3.connect(f"file:{quote(bytes(file.absolute()))}?mode=ro", uri=True))


def schema_of(file: Path) -> str | None:
    """The schema version of a sound Parlour database, and `None` for any other file."""
    try:
        with read_only(file) as connection:
            if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
                return None
            connection.execute("SELECT downtime FROM installation")
            return str(connection.execute("SELECT version_num FROM alembic_version").fetchone()[0])
    except (sqlite3.Error, TypeError, UnicodeError):
        return None


def make_one_file(file: Path) -> None:
    """Fold the write-ahead log in, so that the file can be moved and read by itself."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
