"""Adding a row or changing it in one statement, which SQLAlchemy builds apart for each database."""

from sqlalchemy import ColumnElement, Dialect, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(
    dialect: Dialect,
    table: Table,
    *replaced: str,
    where: ColumnElement[bool] | None = None,
    **changes: object,
) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that changes the row instead if its primary key is taken, provided that `where` holds.

    The `replaced` columns take the new row's values, and those in `changes` the values given there.
    """
    insert = (sqlite.insert if dialect.name == "sqlite" else postgresql.insert)(table)
    changes |= {name: insert.excluded[name] for name in replaced}
    return insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=changes, where=where)
