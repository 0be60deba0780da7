"""Who has been shown a job's drafts. Jobs that exist already start with nobody."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "draft_readers",
        sa.Column("job_id", ID, nullable=False),
        sa.Column("person_id", ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["job_id"], ["draft_jobs.id"], name="fk_draft_readers_job_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_draft_readers_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("job_id", "person_id", name="pk_draft_readers"),
    )
    op.create_index("ix_draft_readers_person_id", "draft_readers", ["person_id"])
