"""What is yet to be typed, sent or done."""

from sqlalchemy import Column, Index, Integer, Table, Text, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.parts import metadata, numbered, owner, required

dialogues = Table(
    "dialogues",
    metadata,
    owner("person_id", "people", primary_key=True),
    owner("chat_id", "chats", primary_key=True, index=True),
    required("data", Text),
    required("expires_at", Instant),
)
outbox = numbered(
    "outbox",
    required("platform", Text),
    required("kind", Text),
    owner("post_id", "posts", nullable=True),
    owner("account_id", "accounts", nullable=True),
    owner("chat_id", "chats", nullable=True),
    # A message or notice, as its view's JSON.
    Column("text", Text),
    # A claim moves this ahead, which is its lease.
    required("due_at", Instant),
    required("expires_at", Instant),
    required("failures", Integer, default=0),
    required("unconfirmed", Integer, default=0),
    UniqueConstraint("post_id", "kind"),
    Index(None, "platform", "due_at"),
)
timers = numbered(
    "timers",
    required("job", Text),
    required("row_id", Id),
    required("due_at", Instant, index=True),
    UniqueConstraint("job", "row_id"),
)
post_copies = Table(
    "post_copies",
    metadata,
    # A message that shows the post, besides the one that the post's own handle names.
    owner("post_id", "posts", primary_key=True),
    # The id that its chat had then. A message does not move with its chat.
    Column("space", Text, primary_key=True),
    Column("handle", Text, primary_key=True),
)
