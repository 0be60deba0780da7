"""What is kept per platform: when the bot was there, where it is, and which command menu it has.

A shard has a row of its own, named after its platform, and so have the last roll call and the
scheduler's heartbeat.
"""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Column, ColumnElement, delete, func, insert, or_, select

from bot.api.events import Place, PlaceKind
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import outages, platforms, spaces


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


async def mark_heartbeat(db: Db, now: datetime) -> None:
    await _put(db, "heartbeat", seen_at=now)


async def last_heartbeat(db: Db) -> datetime | None:
    query = select(platforms.c.seen_at).where(platforms.c.name == "heartbeat")
    seen_at: datetime | None = await db.scalar(query)
    return seen_at


async def latest_time_stored(db: Db) -> datetime | None:
    """Return the latest time at which the scheduler, a platform or a shard was seen."""
    seen_at: datetime | None = await db.scalar(select(func.max(platforms.c.seen_at)))
    return seen_at


def shard_name(name: str, index: int, of: int) -> str:
    return f"{name}/{of}/{index}"


async def expect_shards(db: Db, name: str, of: int, now: datetime) -> None:
    """From now on, any of them that is not seen is out. A platform's only shard needs no row."""
    shards = [shard_name(name, index, of) for index in range(of) if of > 1]
    former = platforms.c.name.startswith(f"{name}/"), platforms.c.name.not_in(shards)
    await db.execute(delete(platforms).where(*former))
    if shards:
        rows = [{"name": shard, "seen_at": now} for shard in shards]
        await db.execute(upsert(platforms).on_conflict_do_nothing(), rows)


def _is_part_of(column: Column[str], names: Collection[str]) -> ColumnElement[bool]:
    return or_(column.in_(names), *(column.startswith(f"{name}/") for name in names))


async def outages_since(
    db: Db, names: Collection[str], since: datetime, now: datetime
) -> list[tuple[datetime, datetime]]:
    """Return past outages, and the time since each platform, or shard of one, was last seen."""
    past = select(outages.c.started_at, outages.c.ended_at).where(
        _is_part_of(outages.c.platform, names), outages.c.ended_at > since
    )
    last_seen = await db.scalars(
        select(platforms.c.seen_at).where(_is_part_of(platforms.c.name, names))
    )
    going_on = [(seen_at, now) for seen_at in last_seen if seen_at]
    return [(start, end) for start, end in await db.execute(past)] + going_on


async def outages_since_membership_sync(db: Db, name: str) -> list[tuple[datetime, datetime]]:
    last = select(platforms.c.seen_at).where(platforms.c.name == f"{name} roll call")
    query = select(outages.c.started_at, outages.c.ended_at).where(outages.c.platform == name)
    if called_at := await db.scalar(last):
        query = query.where(outages.c.ended_at > called_at)
    return [(start, end) for start, end in await db.execute(query)]


async def mark_membership_sync(db: Db, name: str, now: datetime) -> None:
    await _put(db, f"{name} roll call", seen_at=now)


async def shared_spaces(db: Db, name: str) -> dict[Place, bool]:
    """Return its servers, groups and channels, and whether the bot is stored as being in each."""
    query = select(spaces.c.kind, spaces.c.key, spaces.c.removed_at).where(
        spaces.c.platform == name, spaces.c.kind != PlaceKind.PRIVATE.value
    )
    rows = await db.execute(query)
    return {Place(name, PlaceKind(kind), key): at is None for kind, key, at in rows}


async def menu_digest(db: Db, name: str) -> str | None:
    query = select(platforms.c.menu_digest).where(platforms.c.name == name)
    digest: str | None = await db.scalar(query)
    return digest


async def set_menu_digest(db: Db, name: str, digest: str) -> None:
    await _put(db, name, menu_digest=digest)
