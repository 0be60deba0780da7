"""Indexes every foreign key, and lets a large group's streaks be folded in steps."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INDEXES = (
    ("drills", "owner_account_id"),
    ("drills_first", "bank_id"),
    ("exams", "chat_id"),
    ("flags", "person_id"),
    ("link_codes", "chat_id"),
    ("link_codes", "taker_account_id"),
    ("matches", "source_chat_id"),
    ("matches", "starter_id"),
    ("members", "group_id", "person_id"),
    ("members", "last_chat_id"),
    ("outbox", "account_id"),
    ("outbox", "chat_id"),
    ("pastes", "chat_id"),
    ("people", "active_chat_id"),
    ("people", "managed_chat_id"),
    ("plans", "chat_id"),
    ("proposals", "group_id"),
    ("ticks", "account_id"),
)


def upgrade() -> None:
    op.add_column("groups", sa.Column("refolded_up_to", ID))
    for table, *columns in INDEXES:
        op.create_index("_".join(["ix", table, *columns]), table, columns)
