"""A result says whether an organiser has overturned it."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("results", sa.Column("overturned", sa.Boolean, nullable=False, server_default=sa.false()))
