"""What the processes keep about the platforms."""

from sqlalchemy import Column, Index, Integer, Table, Text, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.parts import Json, metadata, numbered, required

inbox = numbered(
    "inbox",
    required("source", Text),
    required("key", Text),
    # Erased once the update is done or parked.
    Column("payload", Text),
    required("received_at", Instant, index=True),
    required("tries", Integer),
    # Updates of one lane are handled in order, and so by one process at a time.
    Column("lane", Id),
    # The process that has it in hand; empty while it waits, and null once it is done.
    Column("holder", Text),
    UniqueConstraint("source", "key"),
    Index(None, "source", "holder", "id"),
)
platforms = Table(
    "platforms",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", Instant),
    Column("menu_digest", Text),
)
leases = Table(
    "leases",
    metadata,
    Column("job", Text, primary_key=True),
    Column("holder", Text, primary_key=True),
    # How many parts the job has, and which of them this process runs.
    required("size", Integer),
    required("parts", Json),
    required("expires_at", Instant),
)
logins = numbered("logins", required("source", Text), required("at", Instant))
outages = numbered(
    "outages",
    required("platform", Text),
    required("started_at", Instant),
    required("ended_at", Instant, index=True),
)
