"""What each person remembers, their exams, and live matches."""

from sqlalchemy import Boolean, Column, Date, Double, Index, Integer, Table

from bot.db.columns import Id, Instant
from bot.db.tables.parts import Json, link, metadata, numbered, owner, required

memories = Table(
    "memories",
    metadata,
    owner("person_id", "people", primary_key=True),
    owner("question_id", "questions", primary_key=True, index=True),
    required("stability", Double),
    required("difficulty", Double),
    required("answered_at", Instant),
    required("answered_on", Date),
    required("due_at", Instant),
    required("outcome", Integer),
    required("attempts", Integer),
    required("misses", Integer),
    Index(None, "person_id", "outcome", "due_at"),
    Index(None, "person_id", "answered_at"),
)
exams = numbered(
    "exams",
    owner("account_id", "accounts", index=True),
    # The chat whose banks and group it uses.
    owner("chat_id", "chats"),
    required("topic_ids", Json),
    required("size", Integer),
    required("minutes", Integer),
    required("has_penalty", Boolean),
    # Empty while it is being set up.
    Column("ends_at", Instant),
    required("position", Integer),
    required("is_handed_in", Boolean),
)
matches = numbered(
    "matches",
    # The row lasts only while the match is on.
    owner("chat_id", "chats", unique=True),
    # The chat whose banks and group it uses: another, if it is played in private.
    owner("source_chat_id", "chats"),
    link("starter_id", "people"),
    required("topic_ids", Json),
    required("size", Integer),
    required("asked", Integer),
    # The question being played, or nothing between two.
    Column("round_id", Id),
    required("unplayed", Integer),
)
