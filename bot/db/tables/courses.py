"""Course calendars, breaks and reminders."""

from sqlalchemy import Column, Date, Integer, Table, Text, Time, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.parts import Json, link, metadata, numbered, owner, required

breaks = numbered(
    "breaks",
    owner("group_id", "groups", index=True),
    required("first_day", Date),
    # Empty for one that lasts until an admin ends it.
    Column("last_day", Date),
)
plans = Table(
    "plans",
    metadata,
    owner("group_id", "groups", primary_key=True),
    # Where it was last changed, which gets the final standings of a group without drills.
    link("chat_id", "chats"),
    # Topic ids by week number, and by ISO date.
    required("weeks", Json),
    required("dated", Json),
    Column("start", Date),
    Column("last_day", Date),
    # The last day whose final standings have been posted.
    Column("finished_on", Date),
    # Pasted lines that could not be read, kept to be corrected.
    Column("draft", Text),
)
lineups = Table(
    "lineups",
    metadata,
    # What an admin has been shown of a drill's next post.
    owner("drill_id", "drills", primary_key=True),
    owner("question_id", "questions", primary_key=True, index=True),
    required("position", Integer),
)
recaps = numbered(
    "recaps",
    owner("group_id", "groups"),
    required("term", Id),
    required("monday", Date),
    UniqueConstraint("group_id", "term", "monday"),
)
reminders = Table(
    "reminders",
    metadata,
    owner("account_id", "accounts", primary_key=True),
    # Empty while it is off.
    Column("at", Time),
    required("zone", Text),
    Column("sent_at", Instant),
)
