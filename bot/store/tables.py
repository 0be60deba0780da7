"""The schema. Every change here needs a migration; a test compares the two."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    Time,
    UniqueConstraint,
)
from sqlalchemy.types import TypeEngine

from bot.store.columns import Days, Id, Instant

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
Json = JSON(none_as_null=True)
ColumnType = TypeEngine[Any] | type[TypeEngine[Any]]


def _numbered(name: str, *parts: Any) -> Table:
    # Ids are never reused, so an old button cannot reach a new row.
    key = Column("id", Id, primary_key=True)
    return Table(name, metadata, key, *parts, sqlite_autoincrement=True)


def _required(name: str, type_: ColumnType, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, **options)


def _owner(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[Any]:
    parent = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Id, parent, nullable=nullable, **options)


def _link(name: str, table: str) -> Column[Any]:
    return Column(name, Id, ForeignKey(f"{table}.id", ondelete="SET NULL"))


groups = _numbered(
    "groups",
    _required("name", Text),
    _required("is_personal", Boolean),
    Column("zone", Text),
    _required("quiz_reveals_at_once", Boolean, default=False),
    _required("drill_reveals_at_once", Boolean, default=False),
    Column("bank_ids", Json),
    _required("due_days", Days, default=frozenset()),
)
spaces = _numbered(
    "spaces",
    _owner("group_id", "groups", index=True),
    _required("platform", Text),
    _required("key", Text),
    Column("former_key", Text),
    _required("kind", Text),
    _required("title", Text),
    Column("admin_role", Text),
    Column("removed_at", Instant),
    UniqueConstraint("platform", "key"),
    Index(None, "platform", "former_key"),
)
chats = _numbered(
    "chats",
    _owner("space_id", "spaces"),
    _required("channel", Text),
    Column("parent", Text),
    _required("title", Text),
    Column("bank_ids", Json),
    Column("ping_role", Text),
    UniqueConstraint("space_id", "channel"),
)
people = _numbered(
    "people",
    _link("active_chat_id", "chats"),
    _link("managed_chat_id", "chats"),
    _required("study_days", Days),
)
accounts = _numbered(
    "accounts",
    _owner("person_id", "people", index=True),
    _required("platform", Text),
    _required("key", Text),
    UniqueConstraint("key", "platform"),
)
members = Table(
    "members",
    metadata,
    _owner("person_id", "people", primary_key=True),
    _owner("group_id", "groups", primary_key=True),
    _required("name", Text),
    _required("since", Date),
    _link("last_chat_id", "chats"),
    _required("streak", Integer),
    _required("best_streak", Integer),
    _required("freezes", Integer),
    Column("quiz_day", Date),
    _required("quiz_points", Integer),
    Index(None, "group_id", "streak", "person_id"),
)
banks = _numbered(
    "banks",
    # A bank with no group is read from the operator's files and offered to all.
    _owner("group_id", "groups", nullable=True),
    _required("name", Text),
    _required("title", Text),
    _required("fingerprint", Text),
    _required("problems", Json),
    Index(None, "group_id", "name"),
)
topics = _numbered(
    "topics",
    _owner("bank_id", "banks"),
    _required("key", Text),
    _required("name", Text),
    _required("area", Text),
    _required("aliases", Json),
    _required("position", Integer),
    _required("size", Integer),
    UniqueConstraint("bank_id", "key"),
)
questions = _numbered(
    "questions",
    _owner("bank_id", "banks"),
    _required("key", Text),
    # A question that has left its bank has no topic. It stays for the sake of its history.
    _link("topic_id", "topics"),
    _required("digest", Text),
    _required("kind", Text),
    Column("difficulty", Text),
    _required("position", Integer),
    UniqueConstraint("bank_id", "key"),
    Index(None, "topic_id"),
)
revisions = _numbered(
    "revisions",
    _owner("question_id", "questions"),
    _required("digest", Text),
    _required("content", Text),
    UniqueConstraint("question_id", "digest"),
)
pictures = Table(
    "pictures", metadata, Column("name", Text, primary_key=True), _required("content", LargeBinary)
)
drills = _numbered(
    "drills",
    _owner("chat_id", "chats", index=True),
    _link("owner_account_id", "accounts"),
    _required("at", Time),
    # A drill with no zone is a draft that waits for its admin to name one.
    Column("zone", Text),
    _required("weekdays", Json),
    _required("topic_ids", Json),
    _required("size", Integer),
    Column("next_at", Instant, index=True),
    Column("last_slot", Date),
    _required("postings", Integer, default=0),
    Column("paused_for", Text),
    Column("failure", Text),
    Column("failed_at", Instant),
    _required("warned_low", Boolean, default=False),
)
rounds = _numbered(
    "rounds",
    _owner("group_id", "groups"),
    _owner("question_id", "questions"),
    _owner("revision_id", "revisions"),
    _required("topic_name", Text),
    _required("option_order", Json),
    Column("drawn", Json),
    _required("topic_ids", Json),
    Column("difficulty", Text),
    _link("asker_id", "people"),
    _link("drill_id", "drills"),
    Column("drill_day", Date),
    Column("slot", Date),
    _required("position", Integer),
    _required("out_of", Integer),
    _required("is_repeat", Boolean),
    _required("reveals_at_once", Boolean),
    _required("opens_at", Instant),
    _required("closes_at", Instant),
    _required("is_answered", Boolean, default=False),
    _required("is_revealed", Boolean, default=False),
    UniqueConstraint("drill_id", "slot", "position"),
    Index(None, "is_revealed", "closes_at"),
    Index(None, "group_id", "closes_at"),
)
posts = Table(
    "posts",
    metadata,
    # Random, so that a button or link that holds it proves that the post was seen.
    Column("id", Id, primary_key=True, autoincrement=False),
    _owner("round_id", "rounds"),
    _owner("chat_id", "chats"),
    Column("handle", Text),
    UniqueConstraint("round_id", "chat_id"),
    Index(None, "chat_id", "round_id"),
)
asked = Table(
    "asked",
    metadata,
    _owner("group_id", "groups", primary_key=True),
    _owner("question_id", "questions", primary_key=True),
    _required("last_round_id", Id),
)
answers = _numbered(
    "answers",
    _owner("round_id", "rounds"),
    _owner("account_id", "accounts"),
    _required("question_id", Id),
    # Typed text, a rating, or the chosen options by their place in the revision.
    _required("response", Json),
    _required("is_right", Boolean),
    _required("award", Text),
    _required("answered_at", Instant),
    _required("study_day", Date),
    UniqueConstraint("round_id", "account_id"),
    Index(None, "account_id", "question_id"),
)
ticks = Table(
    "ticks",
    metadata,
    _owner("round_id", "rounds", primary_key=True),
    _owner("account_id", "accounts", primary_key=True),
    _required("chosen", Json),
)
standings = Table(
    "standings",
    metadata,
    _owner("group_id", "groups", primary_key=True),
    Column("period", Text, primary_key=True),
    _owner("person_id", "people", primary_key=True),
    _required("points", Integer),
    Index(None, "group_id", "period", "points", "person_id"),
)
pending_days = _numbered(
    "pending_days",
    _owner("group_id", "groups"),
    _required("day", Date),
    _required("has_drill", Boolean),
    _required("opens_at", Instant),
    _required("settles_at", Instant, index=True),
    UniqueConstraint("group_id", "day"),
)
flags = Table(
    "flags",
    metadata,
    _owner("group_id", "groups", primary_key=True),
    _owner("revision_id", "revisions", primary_key=True),
    _owner("person_id", "people", primary_key=True),
    _required("flagged_at", Instant),
)
dialogues = Table(
    "dialogues",
    metadata,
    _owner("person_id", "people", primary_key=True),
    _owner("chat_id", "chats", primary_key=True, index=True),
    _required("data", Text),
    _required("expires_at", Instant),
)
outbox = _numbered(
    "outbox",
    _required("platform", Text),
    _required("kind", Text),
    _owner("post_id", "posts", nullable=True),
    _owner("account_id", "accounts", nullable=True),
    Column("text", Text),
    # A claim moves this ahead, which is its lease.
    _required("due_at", Instant),
    _required("expires_at", Instant),
    _required("failures", Integer, default=0),
    _required("unconfirmed", Integer, default=0),
    UniqueConstraint("post_id", "kind"),
    Index(None, "platform", "due_at"),
)
inbox = _numbered(
    "inbox",
    _required("source", Text),
    _required("key", Text),
    # Erased once the update is done or parked.
    Column("payload", Text),
    _required("received_at", Instant, index=True),
    _required("tries", Integer),
    UniqueConstraint("source", "key"),
)
platforms = Table(
    "platforms",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", Instant),
    Column("menu_digest", Text),
)
outages = _numbered(
    "outages",
    _required("platform", Text),
    _required("started_at", Instant),
    _required("ended_at", Instant, index=True),
)
