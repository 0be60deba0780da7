"""Shuffle switches, second tries, copies of posts, calendar days, and work done in short steps."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
HIDDEN_TITLE = "#___hidden___"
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
UTC_DAY = {
    "sqlite": "date(answered_at / 1000000, 'unixepoch')",
    "postgresql": "(to_timestamp(answered_at / 1000000) AT TIME ZONE 'UTC')::date",
}


def upgrade() -> None:
    _change_banks()
    _add_second_tries()
    _add_post_copies()
    _index_foreign_keys()
    _add_memory_days()
    _clear_placeholder_names()


def _change_banks() -> None:
    op.execute("ALTER TABLE groups RENAME COLUMN shelf_version TO banks_version")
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


def _add_second_tries() -> None:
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


def _add_post_copies() -> None:
    op.create_table(
        "post_copies",
        sa.Column("post_id", ID, nullable=False),
        sa.Column("space", sa.Text(), nullable=False),
        sa.Column("handle", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["post_id"], ["posts.id"], name="fk_post_copies_post_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("post_id", "space", "handle", name="pk_post_copies"),
    )
    _clear_hidden_titles()


def _clear_hidden_titles() -> None:
    chats = sa.table("chats", sa.column("title"))
    op.execute(chats.update().where(chats.c.title == HIDDEN_TITLE).values(title=""))
    for name, field in (("drills", "failure"), ("drills", "paused_for"), ("outbox", "text")):
        column = sa.column(field, sa.Text())
        quoting = (
            sa.table(name, column).update().where(column.contains(HIDDEN_TITLE, autoescape=True))
        )
        op.execute(quoting.values({field: sa.func.replace(column, HIDDEN_TITLE, "that channel")}))


def _index_foreign_keys() -> None:
    op.add_column("groups", sa.Column("refolded_up_to", ID))
    for table, *columns in INDEXES:
        op.create_index("_".join(["ix", table, *columns]), table, columns)


def _add_memory_days() -> None:
    op.add_column("memories", sa.Column("answered_on", sa.Date(), nullable=True))
    op.execute(f"UPDATE memories SET answered_on = {UTC_DAY[op.get_bind().dialect.name]}")
    with op.batch_alter_table("memories") as memories:
        memories.alter_column("answered_on", nullable=False)
    # They are worked out again from the log once the bot is running.
    op.execute("UPDATE people SET is_stale = TRUE WHERE id IN (SELECT person_id FROM memories)")
    op.execute(
        "INSERT INTO timers (job, row_id, due_at) "
        "SELECT 'rebuild', 0, 0 WHERE EXISTS (SELECT 1 FROM memories) "
        "AND NOT EXISTS (SELECT 1 FROM timers WHERE job = 'rebuild')"
    )


def _clear_placeholder_names() -> None:
    """Leave a missing name empty, so that each reader gets a placeholder in their own language."""
    op.execute("UPDATE groups SET name = '' WHERE is_personal AND name = 'Just me'")
    op.execute(
        "UPDATE groups SET name = '' WHERE name = 'This group' AND NOT EXISTS "
        "(SELECT 1 FROM spaces WHERE group_id = groups.id AND title = 'This group')"
    )
    # A member who really has this name gets it back when they next act.
    op.execute("UPDATE members SET name = '' WHERE name = 'Someone'")
