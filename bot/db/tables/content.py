"""Banks and their questions."""

from sqlalchemy import Boolean, Column, Index, Integer, LargeBinary, Table, Text, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.parts import Json, counter, flag, link, metadata, numbered, owner, required

banks = numbered(
    "banks",
    # A bank with no group is read from the operator's files and offered to all.
    owner("group_id", "groups", nullable=True),
    required("name", Text),
    required("title", Text),
    required("fingerprint", Text),
    required("problems", Json),
    # Its questions that lack a key, as JSON.
    Column("unanswered", Text),
    # The space that added it, which takes it along if it leaves the group.
    Column("space_id", Id),
    # Set while it is an import that no admin has accepted yet.
    Column("staged_at", Instant, index=True),
    # What its file says about shuffling options, unless a group has its own switch.
    Column("shuffle", Boolean),
    # Removed, or an import that is done with. What no round has asked of it is being deleted.
    flag("is_removed"),
    # For an accepted import: the bank that it is being copied into, and how many questions are.
    Column("replaces_id", Id),
    counter("copied"),
    Index(None, "group_id", "name"),
)
shuffle_switches = Table(
    "shuffle_switches",
    metadata,
    # Whether a group has a bank's options shuffled. With no row, the bank decides.
    owner("group_id", "groups", primary_key=True),
    owner("bank_id", "banks", primary_key=True, index=True),
    required("shuffle", Boolean),
)
topics = numbered(
    "topics",
    owner("bank_id", "banks"),
    required("key", Text),
    required("name", Text),
    required("area", Text),
    required("aliases", Json),
    required("position", Integer),
    required("size", Integer),
    UniqueConstraint("bank_id", "key"),
)
questions = numbered(
    "questions",
    owner("bank_id", "banks"),
    required("key", Text),
    # A question that has left its bank has no topic. It stays for the sake of its history.
    link("topic_id", "topics"),
    required("digest", Text),
    required("kind", Text),
    Column("difficulty", Text),
    required("position", Integer),
    UniqueConstraint("bank_id", "key"),
    Index(None, "topic_id"),
)
revisions = numbered(
    "revisions",
    owner("question_id", "questions"),
    required("digest", Text),
    required("content", Text),
    UniqueConstraint("question_id", "digest"),
)
# Joins a question to the revision that it has now.
CURRENT = (revisions.c.question_id == questions.c.id) & (revisions.c.digest == questions.c.digest)
pictures = Table(
    "pictures", metadata, Column("name", Text, primary_key=True), required("content", LargeBinary)
)
bank_pictures = Table(
    "bank_pictures",
    metadata,
    owner("bank_id", "banks", primary_key=True),
    Column("name", Text, primary_key=True, index=True),
)
pastes = Table(
    "pastes",
    metadata,
    # Text that is being imported, which a chat app sends in several messages when it is long.
    owner("person_id", "people", primary_key=True),
    owner("chat_id", "chats", primary_key=True),
    required("text", Text),
    required("pasted_at", Instant),
)
corrections = Table(
    "corrections",
    metadata,
    owner("group_id", "groups", primary_key=True),
    owner("revision_id", "revisions", primary_key=True, index=True),
    # The question with its new key. A void question keeps what it had.
    required("content", Text),
    required("is_void", Boolean),
)
flags = Table(
    "flags",
    metadata,
    owner("group_id", "groups", primary_key=True),
    owner("revision_id", "revisions", primary_key=True, index=True),
    owner("person_id", "people", primary_key=True),
    required("flagged_at", Instant),
)
proposals = numbered(
    "proposals",
    # A correction that an admin has yet to confirm.
    owner("group_id", "groups"),
    owner("revision_id", "revisions", index=True),
    required("content", Text),
    required("is_void", Boolean),
    required("made_at", Instant),
)
