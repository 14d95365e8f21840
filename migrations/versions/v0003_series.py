"""Nights become series, with the columns of a match. Live work gets a queue of its own."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

EVERYONE = -1


def upgrade() -> None:
    op.add_column("matches", _is_live())
    op.add_column("matches", sa.Column("is_private", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("matches_due", "matches_unshown"):
        op.drop_index(name, "matches")
    _index_work("matches")
    _upgrade_matches()
    op.add_column("people", sa.Column("rung_for", sa.String))
    op.add_column("people", sa.Column("rung_at", sa.BigInteger))
    _create_series()
    _move_nights()
    op.create_table(
        "feature_data",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("feature_data_by_person", "feature_data", ["person_id"])


def _is_live() -> sa.Column[bool]:
    return sa.Column("is_live", sa.Boolean, nullable=False, server_default=sa.false())


def _index_work(table: str) -> None:
    for label, column in (("due", "due_at"), ("unshown", "show_at")):
        where = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"{table}_{label}", table, ["is_live", column], sqlite_where=where, postgresql_where=where
        )


def _reflected(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _encoded(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def _upgrade_matches() -> None:
    """Strangers were seats and are now people. A result that was left to a delivery is now counted apart."""
    connection, matches = op.get_bind(), _reflected("matches")
    for id in connection.scalars(
        sa.select(matches.c.id).where(matches.c.is_open | matches.c.show_at.is_not(None))
    ).all():
        row = connection.execute(sa.select(matches).where(matches.c.id == id)).one()
        changed: dict[str, Any] = {}
        try:
            match, posts = json.loads(row.body), json.loads(row.posts)
            if match["pace"] == "live":
                changed["is_live"] = True
            if seats := posts.get("strangers"):
                people = [each.get("person") for seat, each in enumerate(match["players"]) if seat in seats]
                changed["posts"] = _encoded(posts | {"strangers": [each["id"] for each in people if each]})
            if not row.is_open and match.get("seed"):
                changed |= {"body": _encoded(match | {"uncounted": True}), "due_at": row.show_at}
        except (ValueError, KeyError, TypeError):
            # A damaged match stays as it is, and must not keep the bot from starting.
            continue
        if changed:
            connection.execute(sa.update(matches).where(matches.c.id == id).values(changed))


def _create_series() -> None:
    op.create_table(
        "series",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        _is_live(),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("show_at", sa.BigInteger),
        sa.Column("claim", sa.BigInteger),
        sa.Column("posts", sa.LargeBinary, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("format", sa.String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("series_by_server", "series", ["guild_id", "is_open"])
    _index_work("series")
    op.create_table(
        "entrants",
        sa.Column("series_id", sa.Integer, sa.ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("entrants_by_person", "entrants", ["person_id", "is_open"])


def _move_nights() -> None:
    connection, series, entrants = op.get_bind(), _reflected("series"), _reflected("entrants")
    # Buttons of nights that are over still name their ids, which no new series may get.
    if connection.dialect.name == "sqlite":
        op.execute(
            "INSERT INTO sqlite_sequence SELECT 'series', seq FROM sqlite_sequence WHERE name = 'nights'"
        )
    else:
        op.execute("SELECT setval('series_id_seq', last_value, is_called) FROM nights_id_seq")
    for row in connection.execute(sa.select(_reflected("nights"))).all():
        values = {"id": row.id, "guild_id": row.guild_id, "version": row.version, "format": "night"}
        values |= {"is_open": True, "posts": b"", "body": row.body}
        roster = {}
        try:
            night = json.loads(row.body)
            is_open = night.get("stage") != "over"
            values |= {"is_open": is_open, "is_live": night["pace"] == "live", "posts": _outbox_of(night)}
            values |= {"due_at": row.due_at, "show_at": row.due_at and 0}
            roster = {
                each["person"]["id"]: is_open and not each.get("gone")
                for each in night["guests"]
                if each.get("person")
            }
        except (ValueError, KeyError, TypeError):
            pass
        connection.execute(sa.insert(series).values(values))
        for id, is_open in roster.items():
            connection.execute(sa.insert(entrants).values(series_id=row.id, person_id=id, is_open=is_open))
    op.drop_table("nights")


def _outbox_of(night: dict[str, Any]) -> bytes:
    """A night announced itself to all at once. An outbox notes that for each guest."""
    called = [EVERYONE, *range(len(night["guests"]))]
    underway = [
        each | {"calls": [f"{guest}:turn:{news}" for news in each.get("calls", ()) for guest in called]}
        for each in night.get("underway", ())
    ]
    kept = {name: night[name] for name in ("channel_id", "litter", "anonymous", "lost") if name in night}
    return _encoded(
        kept
        | {"table": night.get("board"), "underway": underway}
        | {"called": dict.fromkeys(called, night.get("announced", 0))}
    )
