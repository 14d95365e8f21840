"""Recent invitations, and whose invitations people refuse."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("sender_id", sa.BigInteger, nullable=False),
        sa.Column("guest_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_index("invitations_by_sender", "invitations", ["sender_id"])
    op.create_index("invitations_by_time", "invitations", ["at"])
    op.create_table(
        "refusals",
        sa.Column("guest_id", sa.BigInteger, primary_key=True),
        sa.Column("sender_id", sa.BigInteger, primary_key=True),
        sqlite_with_rowid=False,
    )
