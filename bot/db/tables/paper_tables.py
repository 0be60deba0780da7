"""Mock exams and class tests, and people's sittings of them."""

from sqlalchemy import Column, Double, Index, Integer, Text, UniqueConstraint

from bot.db.columns import Id, Instant
from bot.db.tables.builders import Json, boolean, parent, reference, required, table, table_with_id
from bot.db.tables.ownership import Rows, group_column, person_column

# The settings of an account's mock exam. It is a draft until it has a sitting.
exams = table_with_id(
    "exams",
    parent("account_id", "accounts", index=True),
    # The chat whose banks and group it uses.
    parent("chat_id", "chats", index=True),
    required("topic_ids", Json),
    required("keywords", Text, server_default=""),
    required("size", Integer),
    required("minutes", Integer),
    required("marking", Text, server_default="1 0"),
)

# A mock exam that its sitter has offered to the group.
challenges = table(
    "challenges",
    # Random, so that a button or link that holds it proves that the post was seen.
    Column("id", Id, primary_key=True, autoincrement=False),
    parent("exam_id", "exams", unique=True),
)

# One paper for a whole group. It follows its chat when chats are linked or unlinked.
class_tests = table_with_id(
    "class_tests",
    parent("chat_id", "chats", index=True),
    reference("owner_account_id", "accounts", index=True),
    # Random. Its Start button and its share link hold this.
    required("code", Id, unique=True),
    required("state", Text),
    required("drafted_at", Instant),
    # Without a name, it goes by its number.
    required("name", Text),
    required("number", Integer),
    # It is drawn from topics, unless it takes a stretch of a bank in file order.
    required("topic_ids", Json),
    reference("bank_id", "banks", index=True),
    required("first_position", Integer),
    Column("last_position", Integer),
    required("size", Integer),
    required("question_ids", Json),
    required("minutes", Integer),
    required("marking", Text),
    # A draft without these opens when it is set, and closes `open_minutes` later.
    Column("opens_at", Instant),
    Column("closes_at", Instant),
    # The closing time that was set then allows for the outages before it.
    Column("extended_at", Instant),
    required("open_minutes", Integer),
    boolean("is_weekly"),
    boolean("is_shared"),
    # How the class did, once it has closed.
    Column("summary", Json),
    # While it is being regraded in steps: the last sitting that is done.
    Column("regraded_up_to", Id),
)

# An account's attempt at a mock exam or a class test.
sittings = table_with_id(
    "sittings",
    parent("account_id", "accounts", index=True),
    parent("exam_id", "exams", nullable=True, unique=True),
    parent("test_id", "class_tests", nullable=True),
    reference("challenge_id", "challenges", index=True),
    required("started_at", Instant),
    # When its own time limit runs out.
    required("ends_at", Instant),
    # The paper's questions in the order that they are shown, and how far along that it is.
    required("question_order", Json),
    required("position", Integer),
    # For each question, in the paper's order: what was answered, and a letter for how that went.
    required("responses", Json),
    required("outcomes", Text),
    Column("marks", Double),
    boolean("is_handed_in"),
    boolean("is_ranked"),
    # A closed test's answers have been copied to the log, and its scorecard has been queued.
    boolean("is_recorded"),
    UniqueConstraint("test_id", "account_id"),
    Index(None, "test_id", "is_ranked", "marks"),
    Index(None, "test_id", "is_recorded", "id"),
)

# Someone who set a test, or has looked through it.
test_readers = table(
    "test_readers",
    parent("test_id", "class_tests", primary_key=True),
    person_column(
        on_link=Rows.MOVE, on_unlink=Rows.COPY, on_delete=Rows.DROP, primary_key=True, index=True
    ),
)

# Someone who has seen or given some of the keys of an import, or of a group's own bank.
bank_readers = table(
    "bank_readers",
    parent("bank_id", "banks", primary_key=True),
    person_column(
        on_link=Rows.MOVE, on_unlink=Rows.COPY, on_delete=Rows.DROP, primary_key=True, index=True
    ),
)

# The minutes that an admin has added to one person's time limit and closing time.
extra_time = table(
    "extra_time",
    parent("test_id", "class_tests", primary_key=True),
    person_column(
        on_link=Rows.MOVE, on_unlink=Rows.COPY, on_delete=Rows.DROP, primary_key=True, index=True
    ),
    required("minutes", Integer),
)

# Someone who saw a test's questions and then deleted their data. It is kept until the test closes.
deleted_sitters = table(
    "deleted_sitters",
    parent("test_id", "class_tests", primary_key=True),
    # A hash of the test and the account.
    Column("digest", Text, primary_key=True),
)

# A bank of which a group meets no question before a test has asked it.
kept_for_tests = table(
    "kept_for_tests",
    group_column(on_link=Rows.CUSTOM, on_unlink=Rows.CUSTOM, on_purge=Rows.DROP, primary_key=True),
    parent("bank_id", "banks", primary_key=True, index=True),
)
