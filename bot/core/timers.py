"""What a feature has the scheduler do later."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete

from bot.core.context import Transaction
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import timers

TimerJob = Callable[[Transaction, int], Awaitable[None]]


@dataclass(frozen=True)
class Timer:
    """Runs once for each row that it is set for, however late. The row may be gone by then.

    Its name is stored, so never change one.
    """

    name: str

    async def set(self, db: Db, row_id: int, at: datetime) -> None:
        await set_timer(db, self.name, row_id, at)

    async def clear(self, db: Db, row_id: int) -> None:
        await clear_timer(db, self.name, row_id)


_new = upsert(timers)
_SET = _new.on_conflict_do_update(["job", "row_id"], set_={"due_at": _new.excluded.due_at})


async def set_timer(db: Db, job: str, row_id: int, due_at: datetime) -> None:
    await db.execute(_SET, {"job": job, "row_id": row_id, "due_at": due_at})


async def clear_timer(db: Db, job: str, row_id: int) -> None:
    await db.execute(delete(timers).where(timers.c.job == job, timers.c.row_id == row_id))


async def take_timer(db: Db, timer_id: int, now: datetime) -> tuple[str, int] | None:
    due = delete(timers).where(timers.c.id == timer_id, timers.c.due_at <= now)
    row = (await db.execute(due.returning(timers.c.job, timers.c.row_id))).first()
    return (row.job, row.row_id) if row else None
