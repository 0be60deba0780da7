"""Which process does which job. A row lapses unless its process keeps renewing it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update

from bot.db.database import Db
from bot.db.tables import leases


@dataclass(frozen=True, slots=True)
class Lease:
    """A process's hold on some of the `size` parts of a job."""

    job: str
    holder: str
    size: int
    parts: list[int]
    expires_at: datetime


_LEASES = select(*(leases.c[name] for name in Lease.__slots__))


async def stored(db: Db) -> list[Lease]:
    return [Lease(*row) for row in await db.execute(_LEASES)]


async def held_by_others(db: Db, holder: str, now: datetime, term: timedelta) -> list[Lease]:
    """Clear away the leases that have lapsed, and return what other processes still hold."""
    found = await stored(db)
    others = [lease for lease in found if lease.holder != holder]
    has_own = len(others) < len(found)
    is_all_overdue = all(lease.expires_at < now + term / 2 for lease in found)
    if has_own and is_all_overdue:
        # Nobody could renew, this process included: it was the database that stood still.
        await db.execute(update(leases).values(expires_at=now + term))
        return others
    if any(lease.expires_at <= now for lease in others):
        await db.execute(delete(leases).where(leases.c.expires_at <= now))
    return [lease for lease in others if lease.expires_at > now]


async def replace(db: Db, holder: str, held: Sequence[Lease]) -> None:
    """Store these as all of a process's leases."""
    await db.execute(delete(leases).where(leases.c.holder == holder))
    if held:
        await db.execute(insert(leases), [asdict(lease) for lease in held])
