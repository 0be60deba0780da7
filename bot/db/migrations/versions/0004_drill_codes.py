"""Why a drill is paused or last failed, as a code and a detail in place of an English sentence."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("drills", sa.Column("pause_detail", sa.JSON(none_as_null=True)))
    op.add_column("drills", sa.Column("failure_detail", sa.JSON(none_as_null=True)))
