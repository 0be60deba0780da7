"""Indexes that only deletions use.

Without an index on a foreign key, deleting each parent row reads the whole of the child table.
"""

from sqlalchemy import Index

from bot.db.tables.content import flags, pastes, proposals
from bot.db.tables.courses import plans
from bot.db.tables.play import drills, drills_first, ticks
from bot.db.tables.practice import exams, matches
from bot.db.tables.waiting import outbox

Index(None, drills.c.owner_account_id)
Index(None, drills_first.c.bank_id)
Index(None, exams.c.chat_id)
Index(None, flags.c.person_id)
Index(None, matches.c.source_chat_id)
Index(None, matches.c.starter_id)
Index(None, outbox.c.account_id)
Index(None, outbox.c.chat_id)
Index(None, pastes.c.chat_id)
Index(None, plans.c.chat_id)
Index(None, proposals.c.group_id)
Index(None, ticks.c.account_id)
