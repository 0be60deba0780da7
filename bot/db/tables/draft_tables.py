"""Drafts of questions that wait for an admin, and how much the language model has been asked."""

from sqlalchemy import Column, Date, Index, Text

from bot.db.columns import Id, Instant
from bot.db.tables.builders import Json, counter, parent, reference, required, table, table_with_id
from bot.db.tables.ownership import Rows, person_column

# One kind of drafting, on one file or bank.
draft_jobs = table_with_id(
    "draft_jobs",
    parent("chat_id", "chats", index=True),
    required("work", Text),
    required("title", Text),
    # The bank that explanations are written for.
    parent("bank_id", "banks", nullable=True, index=True),
    required("used_at", Instant, index=True),
    # The rest is about the last press of a button that named the model's host.
    Column("host", Text),
    counter("batch_size"),
    # Who pressed it, and is told when the batch is done.
    reference("account_id", "accounts", index=True),
    # The private chat and the message in it that shows the progress, while it does.
    reference("progress_chat_id", "chats", index=True),
    Column("progress_handle", Text),
    # Why the batch stopped early, as a message's JSON.
    Column("stop_reason", Json),
)

# A part of a job's material, and the draft that was made of it.
drafts = table_with_id(
    "drafts",
    parent("job_id", "draft_jobs", index=True),
    required("state", Text),
    # Both are JSON: a `Source` and a `Candidate`.
    required("source", Text),
    Column("candidate", Text),
    # The name of a page's picture, which is kept for as long as this row.
    Column("picture", Text, index=True),
    # Why there is no draft, as a message's JSON.
    Column("failure", Json),
    # While it is queued: when a process may take it. The one that does keeps moving this ahead.
    Column("due_at", Instant),
    # How often it has been taken. Only the last to take it may store a result.
    counter("claims"),
    Index(None, "state", "due_at"),
)

# Someone who has been shown some of a job's drafts, and so their keys.
draft_readers = table(
    "draft_readers",
    parent("job_id", "draft_jobs", primary_key=True),
    person_column(
        on_link=Rows.MOVE, on_unlink=Rows.COPY, on_delete=Rows.DROP, primary_key=True, index=True
    ),
)

# The requests made on a day, in UTC. A row outlives its group, whose removal must not reset it.
model_usage = table(
    "model_usage",
    Column("day", Date, primary_key=True),
    Column("group_number", Id, primary_key=True, autoincrement=False),
    counter("requests"),
    has_owner=False,
)
