"""What can be known of a group's own banks without loading their topics."""

from sqlalchemy import exists, select

from bot.store.database import Db
from bot.store.tables import banks, groups, topics


async def version(db: Db, group_id: int) -> int:
    """Return the number that changes with its banks, or 0 if it never had any or is gone."""
    return await db.scalar(select(groups.c.shelf_version).where(groups.c.id == group_id)) or 0


async def bank_ids(db: Db, group_id: int) -> list[int]:
    """Return those of its accepted banks that have questions."""
    has_questions = exists().where(topics.c.bank_id == banks.c.id, topics.c.size > 0)
    is_offered = banks.c.staged_at.is_(None) & ~banks.c.is_removed & has_questions
    query = select(banks.c.id).where(banks.c.group_id == group_id, is_offered)
    return list(await db.scalars(query.order_by(banks.c.id)))
