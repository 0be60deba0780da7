"""Memories count calendar days."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_UTC_DAY = {
    "sqlite": "date(answered_at / 1000000, 'unixepoch')",
    "postgresql": "(to_timestamp(answered_at / 1000000) AT TIME ZONE 'UTC')::date",
}


def upgrade() -> None:
    op.add_column("memories", sa.Column("answered_on", sa.Date(), nullable=True))
    op.execute(f"UPDATE memories SET answered_on = {_UTC_DAY[op.get_bind().dialect.name]}")
    with op.batch_alter_table("memories") as memories:
        memories.alter_column("answered_on", nullable=False)
    # They are worked out again from the log once the bot is running.
    op.execute("UPDATE people SET is_stale = TRUE WHERE id IN (SELECT person_id FROM memories)")
    op.execute(
        "INSERT INTO timers (job, row_id, due_at) "
        "SELECT 'rebuild', 0, 0 WHERE EXISTS (SELECT 1 FROM memories) "
        "AND NOT EXISTS (SELECT 1 FROM timers WHERE job = 'rebuild')"
    )
