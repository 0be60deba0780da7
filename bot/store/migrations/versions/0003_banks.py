"""A switch for shuffling, and banks that are replaced and freed in steps."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "banks", sa.Column("is_removed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("banks", sa.Column("shuffle", sa.Boolean(), nullable=True))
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
    op.create_index("ix_shuffle_switches_bank_id", "shuffle_switches", ["bank_id"])
    # Until now, a removed bank was one whose questions had all been taken out.
    op.execute(
        "UPDATE banks SET is_removed = true WHERE group_id IS NOT NULL AND staged_at IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM topics WHERE bank_id = banks.id AND size > 0)"
    )
    op.execute(
        "INSERT INTO timers (job, row_id, due_at) SELECT 'free_bank', id, 0 FROM banks "
        "WHERE group_id IS NOT NULL AND staged_at IS NULL"
    )
    _shuffle_banks_whose_keys_come_first()


def _shuffle_banks_whose_keys_come_first() -> None:
    """Dealt as written, such a bank's key would always be A. The operator's are read again."""
    connection = op.get_bind()
    own_banks = sa.text("SELECT id FROM banks WHERE group_id IS NOT NULL")
    contents = sa.text(
        "SELECT content FROM questions JOIN revisions "
        "ON question_id = questions.id AND revisions.digest = questions.digest "
        "WHERE bank_id = :bank AND topic_id IS NOT NULL"
    )
    for bank_id in connection.scalars(own_banks).all():
        firsts = []
        for question in map(json.loads, connection.scalars(contents, {"bank": bank_id})):
            if question.get("options") and question.get("shuffle", True):
                rights = [option.get("right", False) for option in question["options"]]
                firsts.append(rights == sorted(rights, reverse=True))
        if len(firsts) >= 5 and sum(firsts) >= 0.8 * len(firsts):
            change = sa.text("UPDATE banks SET shuffle = true WHERE id = :bank")
            connection.execute(change, {"bank": bank_id})
