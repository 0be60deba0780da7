"""The number that changes whenever a group's own banks do."""

from sqlalchemy import select

from bot.store.database import Db
from bot.store.tables import groups


async def current(db: Db, group_id: int) -> int:
    """Return 0 for a group that never had banks, or that is gone."""
    return await db.scalar(select(groups.c.shelf_version).where(groups.c.id == group_id)) or 0
