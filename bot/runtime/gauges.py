"""A few numbers that show whether the bot keeps up."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select

from bot.db.database import Db
from bot.db.tables import answers, drills, inbox, outbox


@dataclass(frozen=True, slots=True)
class Gauges:
    """The latest answer's id, and how many updates, messages and drills are waiting."""

    last_answer_id: int
    inbox: int
    outbox: int
    drills_due: int


async def read(db: Db, now: datetime) -> Gauges:
    queries = (
        select(func.max(answers.c.id)),
        select(func.count()).where(inbox.c.holder.is_not(None)),
        select(func.count()).select_from(outbox),
        select(func.count()).where(drills.c.next_at <= now),
    )
    return Gauges(*[await db.scalar(query) or 0 for query in queries])
