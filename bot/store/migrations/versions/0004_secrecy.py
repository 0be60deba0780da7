"""Second tries, and the day on which an answer was given."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "answers",
        sa.Column("is_second_try", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column("answers", sa.Column("answered_on", sa.Date(), nullable=True))
    op.create_table(
        "deleted_misses",
        sa.Column("question_id", ID, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("missed_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["question_id"],
            ["questions.id"],
            name="fk_deleted_misses_question_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("question_id", "digest", "missed_at", name="pk_deleted_misses"),
    )
    op.drop_index("ix_rounds_question_id", "rounds")
    op.create_index("ix_rounds_question_id_closes_at", "rounds", ["question_id", "closes_at"])
