"""Summaries of the log of answers."""

from sqlalchemy import Column, Date, Double, Index, Integer, Text

from bot.db.columns import Instant
from bot.db.tables.builders import parent, required, table
from bot.db.tables.ownership import Rows, group_column, person_column

# A person's points on one board. They are rebuilt from the log after any link or unlink.
standings = table(
    "standings",
    # The rebuild deletes a joining group's rows, a few people at a time.
    group_column(on_link=Rows.STAY, on_unlink=Rows.STAY, on_purge=Rows.DROP, primary_key=True),
    Column("period", Text, primary_key=True),
    person_column(
        on_link=Rows.DROP, on_unlink=Rows.STAY, on_delete=Rows.DROP, primary_key=True, index=True
    ),
    required("points", Integer),
    Index(None, "group_id", "period", "points", "person_id"),
)

# How well a person remembers a question. It is rebuilt from the log after any link or unlink.
memories = table(
    "memories",
    person_column(on_link=Rows.DROP, on_unlink=Rows.STAY, on_delete=Rows.DROP, primary_key=True),
    parent("question_id", "questions", primary_key=True, index=True),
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
