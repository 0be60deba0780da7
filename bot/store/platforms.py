"""What is kept per platform: when the bot was there, and which command menu it has."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import insert, select

from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import outages, platforms


async def _put(db: Db, name: str, **values: object) -> None:
    row = upsert(platforms).values(name=name, **values)
    await db.execute(row.on_conflict_do_update(["name"], set_=values))


async def mark_seen(db: Db, name: str, now: datetime, *, was_away: bool) -> None:
    if was_away:
        seen_at = await db.scalar(select(platforms.c.seen_at).where(platforms.c.name == name))
        if seen_at:
            await db.execute(
                insert(outages).values(platform=name, started_at=seen_at, ended_at=now)
            )
    await _put(db, name, seen_at=now)


async def outages_since(
    db: Db, names: Collection[str], since: datetime, now: datetime
) -> list[tuple[datetime, datetime]]:
    """Return past outages, and the time since each platform was last seen."""
    past = select(outages.c.started_at, outages.c.ended_at).where(
        outages.c.platform.in_(names), outages.c.ended_at > since
    )
    last_seen = await db.scalars(select(platforms.c.seen_at).where(platforms.c.name.in_(names)))
    going_on = [(seen_at, now) for seen_at in last_seen if seen_at]
    return [(start, end) for start, end in await db.execute(past)] + going_on


async def menu_digest(db: Db, name: str) -> str | None:
    query = select(platforms.c.menu_digest).where(platforms.c.name == name)
    digest: str | None = await db.scalar(query)
    return digest


async def set_menu_digest(db: Db, name: str, digest: str) -> None:
    await _put(db, name, menu_digest=digest)
