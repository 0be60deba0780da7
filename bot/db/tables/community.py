"""Groups, their chats and their people."""

from sqlalchemy import Boolean, Column, Date, Index, Integer, Table, Text, UniqueConstraint

from bot.db.columns import Days, Id, Instant
from bot.db.tables.parts import Json, counter, flag, link, metadata, numbered, owner, required

groups = numbered(
    "groups",
    required("name", Text),
    required("is_personal", Boolean),
    Column("zone", Text),
    required("quiz_reveals_at_once", Boolean, default=False),
    required("drill_reveals_at_once", Boolean, default=False),
    Column("bank_ids", Json),
    required("due_days", Days, default=frozenset()),
    # Changes with the group's own banks, so that every process knows to load them again.
    counter("banks_version"),
    # Each term has boards of its own.
    counter("term"),
    Column("exam_day", Date),
    flag("has_recap", usually=True),
    Column("flags_told_at", Instant),
    # While its streaks are being folded again, the last person whose streak has been.
    Column("refolded_up_to", Id),
)
spaces = numbered(
    "spaces",
    owner("group_id", "groups", index=True),
    required("platform", Text),
    required("key", Text),
    Column("former_key", Text),
    required("kind", Text),
    required("title", Text),
    Column("admin_role", Text),
    Column("removed_at", Instant),
    # Where it gets the drills of the group's other spaces, once it is linked to any.
    Column("drill_chat_id", Id),
    # The group that it had before it was linked. That waits, empty, in case the link is undone.
    Column("home_group_id", Id),
    UniqueConstraint("platform", "key"),
    Index(None, "platform", "former_key"),
)
chats = numbered(
    "chats",
    owner("space_id", "spaces"),
    required("channel", Text),
    Column("parent", Text),
    required("title", Text),
    Column("bank_ids", Json),
    Column("ping_role", Text),
    UniqueConstraint("space_id", "channel"),
)
people = numbered(
    "people",
    link("active_chat_id", "chats"),
    link("managed_chat_id", "chats"),
    required("study_days", Days),
    # Their summaries are waiting to be rebuilt from the log.
    flag("is_stale"),
    Index(None, "is_stale"),
    Index(None, "active_chat_id"),
    Index(None, "managed_chat_id"),
    flag("is_hidden"),
)
accounts = numbered(
    "accounts",
    owner("person_id", "people", index=True),
    required("platform", Text),
    required("key", Text),
    UniqueConstraint("key", "platform"),
)
members = Table(
    "members",
    metadata,
    owner("person_id", "people", primary_key=True),
    owner("group_id", "groups", primary_key=True),
    required("name", Text),
    required("since", Date),
    link("last_chat_id", "chats"),
    required("streak", Integer),
    required("best_streak", Integer),
    required("freezes", Integer),
    Column("quiz_day", Date),
    required("quiz_points", Integer),
    Column("review_day", Date),
    counter("reviewed"),
    counter("recalled"),
    flag("is_hidden"),
    # For someone who came with a linked chat, or whose chat lost the bot: due days till then.
    Column("linked_on", Date),
    Column("former_due_days", Days),
    # They have acted as an admin here, and so are told about flags.
    flag("has_managed"),
    Index(None, "group_id", "is_hidden"),
    Index(None, "group_id", "person_id"),
    Index(None, "last_chat_id"),
    Index(None, "group_id", "streak", "person_id"),
)
link_codes = numbered(
    "link_codes",
    required("digest", Text, unique=True),
    owner("account_id", "accounts", index=True),
    # Set when the code invites a chat into this chat's group, not an account to this person.
    owner("chat_id", "chats", nullable=True, index=True),
    # Who has entered it, and is being asked to confirm.
    link("taker_account_id", "accounts"),
    required("expires_at", Instant),
    Index(None, "taker_account_id"),
)
