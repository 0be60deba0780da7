"""When the bot last logged in to a platform that rations it. A restart does not forget."""

from datetime import datetime, timedelta

from sqlalchemy import delete, func, insert, select

from bot.db.database import Db
from bot.db.tables import logins

DAY = timedelta(days=1)


async def in_last_day(db: Db, source: str, now: datetime) -> tuple[int, datetime | None]:
    """Return the number of logins in the last day and the latest's time. Forget older ones."""
    await db.execute(delete(logins).where(logins.c.at <= now - DAY))
    query = select(func.count(), func.max(logins.c.at)).where(logins.c.source == source)
    count, latest = (await db.execute(query)).one()
    return count, latest


async def add(db: Db, source: str, now: datetime) -> None:
    await db.execute(insert(logins).values(source=source, at=now))
