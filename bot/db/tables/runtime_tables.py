"""What the bot's processes keep about their own work and the platforms."""

from sqlalchemy import Column, Index, Integer, Text, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.builders import Json, required, table, table_with_id

# An update from a platform, stored before it is handled.
inbox = table_with_id(
    "inbox",
    required("source", Text),
    required("key", Text),
    # Erased once the update is done or parked.
    Column("payload", Text),
    required("received_at", Instant, index=True),
    required("tries", Integer),
    # Updates with the same lane are handled in order, and so by one process at a time.
    Column("lane", Id),
    # The process that is handling it. Empty while it waits, and null once it is done.
    Column("holder", Text),
    UniqueConstraint("source", "key"),
    Index(None, "source", "holder", "id"),
    has_owner=False,
)

# A job to run at a set time, for one row of some table.
timers = table_with_id(
    "timers",
    required("job", Text),
    required("row_id", Id),
    required("due_at", Instant, index=True),
    UniqueConstraint("job", "row_id"),
    has_owner=False,
)

# When a platform or shard was last seen, and which command menu it has.
platforms = table(
    "platforms",
    Column("name", Text, primary_key=True),
    Column("seen_at", Instant),
    Column("menu_digest", Text),
    has_owner=False,
)

# A process's hold on the parts of a job that only one may run.
leases = table(
    "leases",
    Column("job", Text, primary_key=True),
    Column("holder", Text, primary_key=True),
    # How many parts the job has, and which of them this process runs.
    required("size", Integer),
    required("parts", Json),
    required("expires_at", Instant),
    has_owner=False,
)

# A login to a platform, kept to stay within the platform's limit.
logins = table_with_id(
    "logins",
    required("source", Text),
    required("at", Instant),
    has_owner=False,
)

# A time during which the bot was away from a platform.
outages = table_with_id(
    "outages",
    required("platform", Text),
    required("started_at", Instant),
    required("ended_at", Instant, index=True),
    has_owner=False,
)
