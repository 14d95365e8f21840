"""Results, standings and game nights."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("game_id", sa.String, nullable=False),
    )
    op.create_index("results_by_server", "results", ["guild_id", "number"], unique=True)
    op.create_index("results_by_game", "results", ["guild_id", "game_id", "number"])

    op.create_table(
        "placings",
        sa.Column(
            "match_id", sa.Integer, sa.ForeignKey("results.match_id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("scope", sa.String, primary_key=True),
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index("placings_by_person", "placings", ["person_id", "guild_id", "scope", "number", "place"])

    op.create_table(
        "standings",
        sa.Column("person_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("scope", sa.String, primary_key=True),
        sa.Column("merit", sa.Integer),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("standings_by_merit", "standings", ["guild_id", "scope", "merit"])

    op.create_table(
        "nights",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("nights_by_server", "nights", ["guild_id"])
    due = sa.text("due_at IS NOT NULL")
    op.create_index("nights_due", "nights", ["due_at"], sqlite_where=due, postgresql_where=due)

    # A server is found to have removed the bot by its row, so every server with a match needs one.
    op.execute(
        "INSERT INTO servers (id) SELECT DISTINCT guild_id FROM matches "
        "WHERE guild_id NOT IN (SELECT id FROM servers)"
    )
