"""Drills, rounds, the log of answers and the boards."""

from sqlalchemy import Boolean, Column, Date, Index, Integer, Table, Text, Time, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.parts import Json, counter, flag, link, metadata, numbered, owner, required

drills = numbered(
    "drills",
    owner("chat_id", "chats", index=True),
    link("owner_account_id", "accounts"),
    required("at", Time),
    # A drill with no zone is a draft that waits for its admin to name one.
    Column("zone", Text),
    required("weekdays", Json),
    required("topic_ids", Json),
    required("size", Integer),
    Column("next_at", Instant, index=True),
    Column("last_slot", Date),
    required("postings", Integer, default=0),
    Column("paused_for", Text),
    Column("failure", Text),
    Column("failed_at", Instant),
    required("warned_low", Boolean, default=False),
    # Its own chat, while the bot is out of that and a linked one runs it.
    Column("home_chat_id", Id),
)
drills_first = Table(
    "drills_first",
    metadata,
    # The group drills this bank in file order, and meets no question of it before its drill.
    owner("group_id", "groups", primary_key=True),
    owner("bank_id", "banks", primary_key=True),
)
rounds = numbered(
    "rounds",
    owner("group_id", "groups"),
    owner("question_id", "questions"),
    owner("revision_id", "revisions", index=True),
    required("topic_name", Text),
    required("option_order", Json),
    Column("drawn", Json),
    required("topic_ids", Json),
    Column("difficulty", Text),
    link("asker_id", "people"),
    link("drill_id", "drills"),
    Column("drill_day", Date),
    Column("slot", Date),
    required("position", Integer),
    required("out_of", Integer),
    required("is_repeat", Boolean),
    required("reveals_at_once", Boolean),
    required("opens_at", Instant),
    required("closes_at", Instant),
    required("is_answered", Boolean, default=False),
    required("is_revealed", Boolean, default=False),
    required("mode", Text, server_default="quiz"),
    counter("term"),
    # The exam or match that it is a question of.
    Column("series_id", Id, index=True),
    # The space that it was dealt for, which takes it along if it leaves the group.
    Column("space_id", Id),
    UniqueConstraint("drill_id", "slot", "position"),
    Index(None, "is_revealed", "closes_at"),
    Index(None, "group_id", "closes_at"),
    Index(None, "question_id", "closes_at"),
    Index(None, "asker_id"),
    Index(None, "group_id", "term", "id"),
)
posts = Table(
    "posts",
    metadata,
    # Random, so that a button or link that holds it proves that the post was seen.
    Column("id", Id, primary_key=True, autoincrement=False),
    owner("round_id", "rounds"),
    owner("chat_id", "chats"),
    Column("handle", Text),
    UniqueConstraint("round_id", "chat_id"),
    Index(None, "chat_id", "round_id"),
)
asked = Table(
    "asked",
    metadata,
    owner("group_id", "groups", primary_key=True),
    owner("question_id", "questions", primary_key=True, index=True),
    required("last_round_id", Id),
    flag("was_drilled"),
)
answers = numbered(
    "answers",
    owner("round_id", "rounds"),
    owner("account_id", "accounts"),
    required("question_id", Id),
    # Typed text, a rating, or the chosen options by their place in the revision.
    required("response", Json),
    required("is_right", Boolean),
    required("award", Text),
    required("answered_at", Instant),
    required("study_day", Date),
    flag("was_open", usually=True),
    # Which of a linked round's posts it answered.
    Column("post_id", Id),
    # They had missed the question, or watched its reveal, since the round opened.
    flag("is_second_try"),
    # The local day on which it was given, if that is not its study day.
    Column("answered_on", Date),
    UniqueConstraint("round_id", "account_id"),
    Index(None, "account_id", "question_id"),
)
deleted_misses = Table(
    "deleted_misses",
    metadata,
    # A miss by someone who has deleted their data, kept while a round of the question is open.
    owner("question_id", "questions", primary_key=True),
    # A hash of the question and the account.
    Column("digest", Text, primary_key=True),
    Column("missed_at", Instant, primary_key=True),
)
ticks = Table(
    "ticks",
    metadata,
    owner("round_id", "rounds", primary_key=True),
    owner("account_id", "accounts", primary_key=True),
    required("chosen", Json),
)
standings = Table(
    "standings",
    metadata,
    owner("group_id", "groups", primary_key=True),
    Column("period", Text, primary_key=True),
    owner("person_id", "people", primary_key=True, index=True),
    required("points", Integer),
    Index(None, "group_id", "period", "points", "person_id"),
)
pending_days = numbered(
    "pending_days",
    owner("group_id", "groups"),
    required("day", Date),
    required("has_drill", Boolean),
    required("opens_at", Instant),
    required("settles_at", Instant, index=True),
    UniqueConstraint("group_id", "day"),
)
