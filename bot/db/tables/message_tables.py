"""Messages that are awaited, waiting to be sent, or sent more than once."""

from sqlalchemy import Column, Index, Integer, Text, UniqueConstraint

from bot.db.columns import Instant
from bot.db.tables.builders import parent, required, table, table_with_id
from bot.db.tables.ownership import Rows, person_column

# The action that will take a person's next typed message in a chat.
dialogues = table(
    "dialogues",
    person_column(on_link=Rows.MOVE, on_unlink=Rows.CUSTOM, on_delete=Rows.DROP, primary_key=True),
    parent("chat_id", "chats", primary_key=True, index=True),
    required("data", Text),
    required("expires_at", Instant),
)

# A message that is waiting to be sent.
outbox = table_with_id(
    "outbox",
    required("platform", Text),
    required("kind", Text),
    parent("post_id", "posts", nullable=True),
    parent("account_id", "accounts", nullable=True, index=True),
    parent("chat_id", "chats", nullable=True, index=True),
    # A message or notice, as its view's JSON.
    Column("text", Text),
    # A process that claims the message moves this ahead, so that no other sends it meanwhile.
    required("due_at", Instant),
    required("expires_at", Instant),
    required("failures", Integer, default=0),
    required("unconfirmed", Integer, default=0),
    UniqueConstraint("post_id", "kind"),
    Index(None, "platform", "due_at"),
)

# A message that shows a post, besides the one that the post's own handle names.
# The messages that offer a class test's Start button are here too, as copies of its first post.
post_copies = table(
    "post_copies",
    parent("post_id", "posts", primary_key=True),
    # The id that its chat had then. A message does not move with its chat.
    Column("space", Text, primary_key=True),
    Column("handle", Text, primary_key=True),
)
