"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_personal", sa.Boolean(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("quiz_reveals_at_once", sa.Boolean(), nullable=False),
        sa.Column("drill_reveals_at_once", sa.Boolean(), nullable=False),
        sa.Column("bank_ids", sa.JSON(), nullable=True),
        sa.Column("due_days", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "inbox",
        sa.Column("id", ID, nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("payload", sa.Text(), nullable=True),
        sa.Column("received_at", sa.BigInteger(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inbox"),
        sa.UniqueConstraint("source", "key", name="uq_inbox_source_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_inbox_received_at", "inbox", ["received_at"], unique=False)
    op.create_table(
        "outages",
        sa.Column("id", ID, nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_outages"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outages_ended_at", "outages", ["ended_at"], unique=False)
    op.create_table(
        "pictures",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_pictures"),
    )
    op.create_table(
        "platforms",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=True),
        sa.Column("menu_digest", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("name", name="pk_platforms"),
    )
    op.create_table(
        "banks",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("problems", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_banks_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_banks"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_banks_group_id_name", "banks", ["group_id", "name"], unique=False)
    op.create_table(
        "pending_days",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("has_drill", sa.Boolean(), nullable=False),
        sa.Column("opens_at", sa.BigInteger(), nullable=False),
        sa.Column("settles_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_pending_days_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_pending_days"),
        sa.UniqueConstraint("group_id", "day", name="uq_pending_days_group_id_day"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_pending_days_settles_at", "pending_days", ["settles_at"], unique=False)
    op.create_table(
        "spaces",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("former_key", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("admin_role", sa.Text(), nullable=True),
        sa.Column("removed_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_spaces_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_spaces"),
        sa.UniqueConstraint("platform", "key", name="uq_spaces_platform_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_spaces_group_id", "spaces", ["group_id"], unique=False)
    op.create_index(
        "ix_spaces_platform_former_key", "spaces", ["platform", "former_key"], unique=False
    )
    op.create_table(
        "chats",
        sa.Column("id", ID, nullable=False),
        sa.Column("space_id", ID, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("parent", sa.Text(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("bank_ids", sa.JSON(), nullable=True),
        sa.Column("ping_role", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["space_id"], ["spaces.id"], name="fk_chats_space_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_chats"),
        sa.UniqueConstraint("space_id", "channel", name="uq_chats_space_id_channel"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "topics",
        sa.Column("id", ID, nullable=False),
        sa.Column("bank_id", ID, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("area", sa.Text(), nullable=False),
        sa.Column("aliases", sa.JSON(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["bank_id"], ["banks.id"], name="fk_topics_bank_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_topics"),
        sa.UniqueConstraint("bank_id", "key", name="uq_topics_bank_id_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "people",
        sa.Column("id", ID, nullable=False),
        sa.Column("active_chat_id", ID, nullable=True),
        sa.Column("managed_chat_id", ID, nullable=True),
        sa.Column("study_days", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["active_chat_id"], ["chats.id"], name="fk_people_active_chat_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["managed_chat_id"], ["chats.id"], name="fk_people_managed_chat_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_people"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "questions",
        sa.Column("id", ID, nullable=False),
        sa.Column("bank_id", ID, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("topic_id", ID, nullable=True),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["bank_id"], ["banks.id"], name="fk_questions_bank_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["topic_id"], ["topics.id"], name="fk_questions_topic_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_questions"),
        sa.UniqueConstraint("bank_id", "key", name="uq_questions_bank_id_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_questions_topic_id", "questions", ["topic_id"], unique=False)
    op.create_table(
        "accounts",
        sa.Column("id", ID, nullable=False),
        sa.Column("person_id", ID, nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_accounts_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_accounts"),
        sa.UniqueConstraint("key", "platform", name="uq_accounts_key_platform"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_accounts_person_id", "accounts", ["person_id"], unique=False)
    op.create_table(
        "asked",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("last_round_id", ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_asked_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["question_id"], ["questions.id"], name="fk_asked_question_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "question_id", name="pk_asked"),
    )
    op.create_table(
        "dialogues",
        sa.Column("person_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_dialogues_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_dialogues_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name="pk_dialogues"),
    )
    op.create_index("ix_dialogues_chat_id", "dialogues", ["chat_id"], unique=False)
    op.create_table(
        "members",
        sa.Column("person_id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("since", sa.Date(), nullable=False),
        sa.Column("last_chat_id", ID, nullable=True),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.Column("freezes", sa.Integer(), nullable=False),
        sa.Column("quiz_day", sa.Date(), nullable=True),
        sa.Column("quiz_points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_members_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["last_chat_id"], ["chats.id"], name="fk_members_last_chat_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_members_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "group_id", name="pk_members"),
    )
    op.create_index(
        "ix_members_group_id_streak_person_id",
        "members",
        ["group_id", "streak", "person_id"],
        unique=False,
    )
    op.create_table(
        "revisions",
        sa.Column("id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["question_id"], ["questions.id"], name="fk_revisions_question_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_revisions"),
        sa.UniqueConstraint("question_id", "digest", name="uq_revisions_question_id_digest"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "standings",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("person_id", ID, nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_standings_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_standings_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "period", "person_id", name="pk_standings"),
    )
    op.create_index(
        "ix_standings_group_id_period_points_person_id",
        "standings",
        ["group_id", "period", "points", "person_id"],
        unique=False,
    )
    op.create_table(
        "drills",
        sa.Column("id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("owner_account_id", ID, nullable=True),
        sa.Column("at", sa.Time(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("weekdays", sa.JSON(), nullable=False),
        sa.Column("topic_ids", sa.JSON(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("next_at", sa.BigInteger(), nullable=True),
        sa.Column("last_slot", sa.Date(), nullable=True),
        sa.Column("postings", sa.Integer(), nullable=False),
        sa.Column("paused_for", sa.Text(), nullable=True),
        sa.Column("failure", sa.Text(), nullable=True),
        sa.Column("failed_at", sa.BigInteger(), nullable=True),
        sa.Column("warned_low", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_drills_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["owner_account_id"],
            ["accounts.id"],
            name="fk_drills_owner_account_id",
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_drills"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_drills_chat_id", "drills", ["chat_id"], unique=False)
    op.create_index("ix_drills_next_at", "drills", ["next_at"], unique=False)
    op.create_table(
        "flags",
        sa.Column("group_id", ID, nullable=False),
        sa.Column("revision_id", ID, nullable=False),
        sa.Column("person_id", ID, nullable=False),
        sa.Column("flagged_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_flags_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_flags_person_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["revision_id"], ["revisions.id"], name="fk_flags_revision_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "revision_id", "person_id", name="pk_flags"),
    )
    op.create_table(
        "rounds",
        sa.Column("id", ID, nullable=False),
        sa.Column("group_id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("revision_id", ID, nullable=False),
        sa.Column("topic_name", sa.Text(), nullable=False),
        sa.Column("option_order", sa.JSON(), nullable=False),
        sa.Column("drawn", sa.JSON(), nullable=True),
        sa.Column("topic_ids", sa.JSON(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=True),
        sa.Column("asker_id", ID, nullable=True),
        sa.Column("drill_id", ID, nullable=True),
        sa.Column("drill_day", sa.Date(), nullable=True),
        sa.Column("slot", sa.Date(), nullable=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("out_of", sa.Integer(), nullable=False),
        sa.Column("is_repeat", sa.Boolean(), nullable=False),
        sa.Column("reveals_at_once", sa.Boolean(), nullable=False),
        sa.Column("opens_at", sa.BigInteger(), nullable=False),
        sa.Column("closes_at", sa.BigInteger(), nullable=False),
        sa.Column("is_answered", sa.Boolean(), nullable=False),
        sa.Column("is_revealed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["asker_id"], ["people.id"], name="fk_rounds_asker_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["drill_id"], ["drills.id"], name="fk_rounds_drill_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_rounds_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["question_id"], ["questions.id"], name="fk_rounds_question_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["revision_id"], ["revisions.id"], name="fk_rounds_revision_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
        sa.UniqueConstraint(
            "drill_id", "slot", "position", name="uq_rounds_drill_id_slot_position"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_rounds_group_id_closes_at", "rounds", ["group_id", "closes_at"], unique=False
    )
    op.create_index(
        "ix_rounds_is_revealed_closes_at", "rounds", ["is_revealed", "closes_at"], unique=False
    )
    op.create_table(
        "answers",
        sa.Column("id", ID, nullable=False),
        sa.Column("round_id", ID, nullable=False),
        sa.Column("account_id", ID, nullable=False),
        sa.Column("question_id", ID, nullable=False),
        sa.Column("response", sa.JSON(), nullable=False),
        sa.Column("is_right", sa.Boolean(), nullable=False),
        sa.Column("award", sa.Text(), nullable=False),
        sa.Column("answered_at", sa.BigInteger(), nullable=False),
        sa.Column("study_day", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_answers_account_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["round_id"], ["rounds.id"], name="fk_answers_round_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_answers"),
        sa.UniqueConstraint("round_id", "account_id", name="uq_answers_round_id_account_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_answers_account_id_question_id", "answers", ["account_id", "question_id"], unique=False
    )
    op.create_table(
        "posts",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("round_id", ID, nullable=False),
        sa.Column("chat_id", ID, nullable=False),
        sa.Column("handle", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["chat_id"], ["chats.id"], name="fk_posts_chat_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["round_id"], ["rounds.id"], name="fk_posts_round_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_posts"),
        sa.UniqueConstraint("round_id", "chat_id", name="uq_posts_round_id_chat_id"),
    )
    op.create_index("ix_posts_chat_id_round_id", "posts", ["chat_id", "round_id"], unique=False)
    op.create_table(
        "ticks",
        sa.Column("round_id", ID, nullable=False),
        sa.Column("account_id", ID, nullable=False),
        sa.Column("chosen", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_ticks_account_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["round_id"], ["rounds.id"], name="fk_ticks_round_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("round_id", "account_id", name="pk_ticks"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", ID, nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("post_id", ID, nullable=True),
        sa.Column("account_id", ID, nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("unconfirmed", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["accounts.id"], name="fk_outbox_account_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["post_id"], ["posts.id"], name="fk_outbox_post_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sa.UniqueConstraint("post_id", "kind", name="uq_outbox_post_id_kind"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_platform_due_at", "outbox", ["platform", "due_at"], unique=False)
