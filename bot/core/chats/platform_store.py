"""What is kept per platform: when the bot was there, where it is, and which command menu it has.

`platforms` also has a row for each shard, one for each platform's last membership sync, and one
each for the scheduler's start and its heartbeat.
"""

from collections.abc import Collection
from datetime import datetime
from functools import cache

from sqlalchemy import (
    Column,
    ColumnElement,
    Executable,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
)

from bot.api.events import Place, PlaceKind
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import outages, platforms, spaces

_HEARTBEAT = "heartbeat"
_START = "start"

_NAMED = platforms.c.name == bindparam("name")
_SEEN_AT = select(platforms.c.seen_at).where(_NAMED)
_LATEST_SEEN_AT = select(func.max(platforms.c.seen_at))
_MENU_DIGEST = select(platforms.c.menu_digest).where(_NAMED)
_new = upsert(platforms)
_SET_SEEN_AT = _new.on_conflict_do_update(["name"], set_={"seen_at": _new.excluded.seen_at})
_SET_MENU_DIGEST = _new.on_conflict_do_update(
    ["name"], set_={"menu_digest": _new.excluded.menu_digest}
)
_OUTAGES = select(outages.c.started_at, outages.c.ended_at).where(
    outages.c.platform == bindparam("name")
)
_OUTAGES_SINCE = _OUTAGES.where(outages.c.ended_at > bindparam("since"))
_SHARED_SPACES = select(spaces.c.kind, spaces.c.key, spaces.c.removed_at).where(
    spaces.c.platform == bindparam("name"), spaces.c.kind != PlaceKind.PRIVATE.value
)


async def _set_seen_at(db: Db, name: str, now: datetime) -> None:
    await db.execute(_SET_SEEN_AT, {"name": name, "seen_at": now})


async def _seen_at(db: Db, name: str) -> datetime | None:
    seen_at: datetime | None = await db.scalar(_SEEN_AT, {"name": name})
    return seen_at


def _sync_row_name(platform: str) -> str:
    # Released databases have rows of this name.
    return f"{platform} roll call"


async def mark_seen(db: Db, name: str, now: datetime, *, was_away: bool) -> None:
    """Record that a platform or shard is connected, and the outage before it if it was away."""
    if was_away and (seen_at := await _seen_at(db, name)):
        await db.execute(insert(outages).values(platform=name, started_at=seen_at, ended_at=now))
    await _set_seen_at(db, name, now)


async def mark_heartbeat(db: Db, now: datetime) -> None:
    """Record that the scheduler is running."""
    await _set_seen_at(db, _HEARTBEAT, now)


async def mark_start(db: Db, now: datetime) -> None:
    """Record that a scheduler has started, which is before its platforms have connected."""
    await _set_seen_at(db, _START, now)


async def last_start(db: Db) -> datetime | None:
    return await _seen_at(db, _START)


async def last_heartbeat(db: Db) -> datetime | None:
    return await _seen_at(db, _HEARTBEAT)


async def latest_time_stored(db: Db) -> datetime | None:
    """Return the latest time at which the scheduler, a platform or a shard was seen."""
    seen_at: datetime | None = await db.scalar(_LATEST_SEEN_AT)
    return seen_at


def shard_name(name: str, index: int, of: int) -> str:
    """Return the name of the row for one of a platform's `of` shards."""
    return f"{name}/{of}/{index}"


async def expect_shards(db: Db, name: str, of: int, now: datetime) -> None:
    """Give each shard a row, so that one which is not seen counts as out. A lone one needs none."""
    shards = [shard_name(name, index, of) for index in range(of) if of > 1]
    former = platforms.c.name.startswith(f"{name}/"), platforms.c.name.not_in(shards)
    await db.execute(delete(platforms).where(*former))
    if shards:
        rows = [{"name": shard, "seen_at": now} for shard in shards]
        await db.execute(upsert(platforms).on_conflict_do_nothing(), rows)


def _is_part_of(column: Column[str], names: Collection[str]) -> ColumnElement[bool]:
    return or_(column.in_(names), *(column.startswith(f"{name}/") for name in names))


@cache
def _absence_queries(names: frozenset[str]) -> tuple[Executable, Executable]:
    """Return the queries for some platforms' outages, and for when each was last seen."""
    in_order = sorted(names)
    past = select(outages.c.started_at, outages.c.ended_at).where(
        _is_part_of(outages.c.platform, in_order), outages.c.ended_at > bindparam("since")
    )
    return past, select(platforms.c.seen_at).where(_is_part_of(platforms.c.name, in_order))


async def absences(
    db: Db, names: Collection[str], since: datetime
) -> tuple[list[tuple[datetime, datetime]], list[datetime]]:
    """Return the past outages, and when each platform, or shard of one, was last seen."""
    outages_query, seen_query = _absence_queries(frozenset(names))
    last_seen = await db.scalars(seen_query)
    past = await db.execute(outages_query, {"since": since})
    return [(start, end) for start, end in past], [at for at in last_seen if at]


async def outages_since(
    db: Db, names: Collection[str], since: datetime, now: datetime
) -> list[tuple[datetime, datetime]]:
    """Return past outages, and the time since each platform, or shard of one, was last seen."""
    past, last_seen = await absences(db, names, since)
    return [*past, *((seen_at, now) for seen_at in last_seen)]


async def outages_since_membership_sync(db: Db, name: str) -> list[tuple[datetime, datetime]]:
    """Return the start and end of each outage since the bot last checked where it is."""
    synced_at = await _seen_at(db, _sync_row_name(name))
    query = _OUTAGES_SINCE if synced_at else _OUTAGES
    rows = await db.execute(query, {"name": name, "since": synced_at})
    return [(start, end) for start, end in rows]


async def mark_membership_sync(db: Db, name: str, now: datetime) -> None:
    await _set_seen_at(db, _sync_row_name(name), now)


async def shared_spaces(db: Db, name: str) -> dict[Place, bool]:
    """Return a platform's spaces but private chats, and whether the bot is stored as in each."""
    rows = await db.execute(_SHARED_SPACES, {"name": name})
    return {Place(name, PlaceKind(kind), key): removed_at is None for kind, key, removed_at in rows}


async def menu_digest(db: Db, name: str) -> str | None:
    """Return the hash of the command menu that the platform was last given."""
    digest: str | None = await db.scalar(_MENU_DIGEST, {"name": name})
    return digest


async def set_menu_digest(db: Db, name: str, digest: str) -> None:
    await db.execute(_SET_MENU_DIGEST, {"name": name, "menu_digest": digest})
