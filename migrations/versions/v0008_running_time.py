"""The running time of the last sign of life, which no change of the wall clock can move."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("installation", sa.Column("running_at", sa.BigInteger))
