"""A switch for shuffling, and banks that are replaced and freed in steps."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "banks", sa.Column("is_removed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("banks", sa.Column("replaces_id", ID, nullable=True))
    op.add_column("banks", sa.Column("copied", ID, server_default="0", nullable=False))
    op.create_table(
        "shuffle_switches",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("bank_id", ID, nullable=False),
        sa.Column("shuffle", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["bank_id"], ["banks.id"], name="fk_shuffle_switches_bank_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_shuffle_switches_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "bank_id", name="pk_shuffle_switches"),
    )
