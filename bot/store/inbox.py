"""Updates that a platform has handed over, kept until they have taken effect."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, delete, update

from bot.store.database import Db
from bot.store.dialect import upsert
from bot.store.tables import inbox

MAX_TRIES = 3


@dataclass(frozen=True, slots=True, order=True)
class Item:
    id: int
    key: str
    payload: str
    received_at: datetime


_ADD = upsert(inbox).on_conflict_do_nothing().returning(inbox.c.id, inbox.c.key)
_UNFINISHED = inbox.c.payload.is_not(None)
_FINISH = (
    update(inbox)
    .where(inbox.c.id.in_(bindparam("ids", expanding=True)), _UNFINISHED)
    .values(payload=None)
)


async def add(db: Db, source: str, payloads: Mapping[str, str], now: datetime) -> list[Item]:
    """Store updates by key, and return those that were not here already, in the order given."""
    rows = [
        {"source": source, "key": key, "payload": payload, "received_at": now, "tries": 1}
        for key, payload in payloads.items()
    ]
    ids = {row.key: row.id for row in await db.execute(_ADD, rows)}
    return [Item(ids[key], key, payload, now) for key, payload in payloads.items() if key in ids]


async def take_unfinished(db: Db, source: str) -> tuple[list[Item], list[str]]:
    """Return the updates to try again, and the keys of those now parked for failing too often."""
    ours = update(inbox).where(inbox.c.source == source, _UNFINISHED)
    parked = await db.scalars(
        ours.where(inbox.c.tries >= MAX_TRIES).values(payload=None).returning(inbox.c.key)
    )
    columns = (inbox.c[name] for name in Item.__slots__)
    rows = await db.execute(ours.values(tries=inbox.c.tries + 1).returning(*columns))
    return sorted(Item(*row) for row in rows), list(parked)


async def finish(db: Db, receipts: Collection[int | None]) -> None:
    if ids := [receipt for receipt in receipts if receipt is not None]:
        await db.execute(_FINISH, {"ids": ids})


async def forget_finished(db: Db, before: datetime) -> None:
    await db.execute(delete(inbox).where(inbox.c.received_at < before, ~_UNFINISHED))
