"""Groups' own banks, practice, courses, corrections and links."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "leases",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("parts", sa.JSON(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("job", "holder", name="pk_leases"),
    )
    op.create_table(
        "logins",
        sa.Column("id", ID, nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_logins"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "timers",
        sa.Column("id", ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("row_id", ID, nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_timers"),
        sa.UniqueConstraint("job", "row_id", name="uq_timers_job_row_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_timers_due_at", "timers", ["due_at"], unique=False)
    op.create_table(
        "breaks",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=True),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_breaks_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_breaks"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_breaks_group_id", "breaks", ["group_id"], unique=False)
    op.create_table(
        "recaps",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("term", ID, nullable=False),
        sa.Column("monday", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_recaps_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_recaps"),
        sa.UniqueConstraint("group_id", "term", "monday", name="uq_recaps_group_id_term_monday"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bank_pictures",
        sa.Column("bank_id", ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["bank_id"], ["banks.id"], name="fk_bank_pictures_bank_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("bank_id", "name", name="pk_bank_pictures"),
    )
    op.create_index("ix_bank_pictures_name", "bank_pictures", ["name"], unique=False)
    op.create_table(
        "drills_first",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("bank_id", ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["bank_id"], ["banks.id"], name="fk_drills_first_bank_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_drills_first_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "bank_id", name="pk_drills_first"),
    )
    op.create_table(
        "plans",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=True),
        sa.Column("weeks", sa.JSON(), nullable=False),
        sa.Column("dated", sa.JSON(), nullable=False),
        sa.Column("start", sa.Date(), nullable=True),
        sa.Column("last_day", sa.Date(), nullable=True),
        sa.Column("finished_on", sa.Date(), nullable=True),
        sa.Column("draft", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_plans_chat_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_plans_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", name="pk_plans"),
    )
    op.create_table(
        "matches",
        sa.Column("id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("source_chat_id", ID, nullable=False),
        sa.Column("starter_id", ID, nullable=True),
        sa.Column("topic_ids", sa.JSON(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("asked", sa.Integer(), nullable=False),
        sa.Column("round_id", ID, nullable=True),
        sa.Column("unplayed", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_matches_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["source_chat_id"], ["chats.id"], name="fk_matches_source_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["starter_id"], ["people.id"], name="fk_matches_starter_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
        sa.UniqueConstraint("chat_id", name="uq_matches_chat_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "memories",
        sa.Column("person_id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("stability", sa.Double(), nullable=False),
        sa.Column("difficulty", sa.Double(), nullable=False),
        sa.Column("answered_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("outcome", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_memories_person_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["question_id"], ["questions.id"], name="fk_memories_question_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "question_id", name="pk_memories"),
    )
    op.create_index(
        "ix_memories_person_id_answered_at", "memories", ["person_id", "answered_at"], unique=False
    )
    op.create_index(
        "ix_memories_person_id_outcome_due_at",
        "memories",
        ["person_id", "outcome", "due_at"],
        unique=False,
    )
    op.create_index("ix_memories_question_id", "memories", ["question_id"], unique=False)
    op.create_table(
        "pastes",
        sa.Column("person_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("pasted_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_pastes_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_pastes_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name="pk_pastes"),
    )
    op.create_table(
        "corrections",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("revision_id", ID, nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("is_void", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_corrections_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["revision_id"], ["revisions.id"], name="fk_corrections_revision_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "revision_id", name="pk_corrections"),
    )
    op.create_index("ix_corrections_revision_id", "corrections", ["revision_id"], unique=False)
    op.create_table(
        "exams",
        sa.Column("id", ID, nullable=False),
        sa.Column("account_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("topic_ids", sa.JSON(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("has_penalty", sa.Boolean(), nullable=False),
        sa.Column("ends_at", sa.BigInteger(), nullable=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("is_handed_in", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_exams_account_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_exams_chat_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_exams"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_exams_account_id", "exams", ["account_id"], unique=False)
    op.create_table(
        "link_codes",
        sa.Column("id", ID, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("account_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=True),
        sa.Column("taker_account_id", ID, nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_link_codes_account_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_link_codes_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["taker_account_id"],
            ["accounts.id"],
            name="fk_link_codes_taker_account_id",
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_link_codes"),
        sa.UniqueConstraint("digest", name="uq_link_codes_digest"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_link_codes_account_id", "link_codes", ["account_id"], unique=False)
    op.create_table(
        "proposals",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("revision_id", ID, nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("is_void", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_proposals_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["revision_id"], ["revisions.id"], name="fk_proposals_revision_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_proposals"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_proposals_revision_id", "proposals", ["revision_id"], unique=False)
    op.create_table(
        "reminders",
        sa.Column("account_id", ID, nullable=False),
        sa.Column("at", sa.Time(), nullable=True),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_reminders_account_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("account_id", name="pk_reminders"),
    )
    op.create_table(
        "lineups",
        sa.Column("drill_id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["drill_id"], ["drills.id"], name="fk_lineups_drill_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["question_id"], ["questions.id"], name="fk_lineups_question_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("drill_id", "question_id", name="pk_lineups"),
    )
    op.create_index("ix_lineups_question_id", "lineups", ["question_id"], unique=False)
    op.add_column(
        "answers", sa.Column("was_open", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
    op.add_column("answers", sa.Column("post_id", ID, nullable=True))
    op.add_column(
        "asked", sa.Column("was_drilled", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_index("ix_asked_question_id", "asked", ["question_id"], unique=False)
    op.add_column("banks", sa.Column("unanswered", sa.Text(), nullable=True))
    op.add_column("banks", sa.Column("space_id", ID, nullable=True))
    op.add_column("banks", sa.Column("staged_at", sa.BigInteger(), nullable=True))
    op.create_index("ix_banks_staged_at", "banks", ["staged_at"], unique=False)
    op.add_column("drills", sa.Column("home_chat_id", ID, nullable=True))
    op.create_index("ix_flags_revision_id", "flags", ["revision_id"], unique=False)
    op.add_column("groups", sa.Column("shelf_version", ID, server_default="0", nullable=False))
    op.add_column("groups", sa.Column("term", ID, server_default="0", nullable=False))
    op.add_column("groups", sa.Column("exam_day", sa.Date(), nullable=True))
    op.add_column(
        "groups", sa.Column("has_recap", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
    op.add_column("groups", sa.Column("flags_told_at", sa.BigInteger(), nullable=True))
    op.add_column("inbox", sa.Column("lane", ID, nullable=True))
    op.add_column("inbox", sa.Column("holder", sa.Text(), nullable=True))
    op.create_index("ix_inbox_source_holder_id", "inbox", ["source", "holder", "id"], unique=False)
    op.add_column("members", sa.Column("review_day", sa.Date(), nullable=True))
    op.add_column("members", sa.Column("reviewed", ID, server_default="0", nullable=False))
    op.add_column("members", sa.Column("recalled", ID, server_default="0", nullable=False))
    op.add_column(
        "members", sa.Column("is_hidden", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("members", sa.Column("linked_on", sa.Date(), nullable=True))
    op.add_column("members", sa.Column("former_due_days", sa.LargeBinary(), nullable=True))
    op.add_column(
        "members", sa.Column("has_managed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_index(
        "ix_members_group_id_is_hidden", "members", ["group_id", "is_hidden"], unique=False
    )
    op.add_column("outbox", sa.Column("chat_id", ID, nullable=True))
    with op.batch_alter_table("outbox", table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.create_foreign_key(
            "fk_outbox_chat_id", "chats", ["chat_id"], ["id"], ondelete="CASCADE"
        )
    op.add_column(
        "people", sa.Column("is_stale", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "people", sa.Column("is_hidden", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_index("ix_people_is_stale", "people", ["is_stale"], unique=False)
    op.add_column("rounds", sa.Column("mode", sa.Text(), server_default="quiz", nullable=False))
    op.add_column("rounds", sa.Column("term", ID, server_default="0", nullable=False))
    op.add_column("rounds", sa.Column("series_id", ID, nullable=True))
    op.add_column("rounds", sa.Column("space_id", ID, nullable=True))
    op.create_index("ix_rounds_asker_id", "rounds", ["asker_id"], unique=False)
    op.create_index(
        "ix_rounds_group_id_term_id", "rounds", ["group_id", "term", "id"], unique=False
    )
    op.create_index("ix_rounds_question_id", "rounds", ["question_id"], unique=False)
    op.create_index("ix_rounds_revision_id", "rounds", ["revision_id"], unique=False)
    op.create_index("ix_rounds_series_id", "rounds", ["series_id"], unique=False)
    op.add_column("spaces", sa.Column("drill_chat_id", ID, nullable=True))
    op.add_column("spaces", sa.Column("home_group_id", ID, nullable=True))
    op.create_index("ix_standings_person_id", "standings", ["person_id"], unique=False)
    _fill_in()


def _fill_in() -> None:
    op.execute("UPDATE rounds SET mode = 'drill' WHERE drill_day IS NOT NULL")
    op.execute("UPDATE answers SET was_open = FALSE WHERE award = 'closed'")
    op.execute(
        "UPDATE asked SET was_drilled = TRUE WHERE (group_id, question_id) IN "
        "(SELECT group_id, question_id FROM rounds WHERE drill_day IS NOT NULL)"
    )
    # Which bank showed which picture was not kept, so every bank holds on to them all.
    op.execute("INSERT INTO bank_pictures SELECT banks.id, pictures.name FROM banks, pictures")
    # Memories are built from the log once the bot is running.
    op.execute("UPDATE people SET is_stale = TRUE")
    op.execute(
        "INSERT INTO timers (job, row_id, due_at) "
        "SELECT 'rebuild', 0, 0 WHERE EXISTS (SELECT 1 FROM answers)"
    )
    db = op.get_bind()
    for row in db.execute(sa.text("SELECT id, text FROM outbox WHERE text IS NOT NULL")).all():
        values = {"id": row.id, "view": json.dumps({"lines": [[{"text": row.text}]]})}
        db.execute(sa.text("UPDATE outbox SET text = :view WHERE id = :id"), values)
