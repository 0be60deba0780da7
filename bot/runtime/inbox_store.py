"""Updates that a platform has handed over, kept until they have taken effect."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update

from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import inbox

MAX_TRIES = 3
# The holder of an update that no process has claimed.
WAITING = ""


class AlreadyHandled(Exception):
    """Another process has finished this update, having claimed it when this one seemed dead."""


class IncomingUpdate(NamedTuple):
    """An update as it comes from its platform."""

    # The platform's id for it, by which a repeat is known.
    key: str
    # Updates in one lane are handled in order, by one process at a time.
    lane: int
    payload: str
    received_at: datetime


class ClaimedUpdate(NamedTuple):
    """A stored update that this process has claimed. Its id is an event's `receipt`."""

    id: int
    key: str
    lane: int
    payload: str
    received_at: datetime
    tries: int


_ADD = upsert(inbox).on_conflict_do_nothing()
_UNFINISHED = inbox.c.payload.is_not(None)
_HAS_ID = inbox.c.id.in_(bindparam("ids", expanding=True))
_FINISH = update(inbox).where(_HAS_ID, _UNFINISHED).values(payload=None, lane=None, holder=None)
_CLOSE = _FINISH.where(inbox.c.holder == bindparam("by"))
_FORGET = delete(inbox).where(inbox.c.received_at < bindparam("before"), ~_UNFINISHED)
_REQUEUE = update(inbox).where(inbox.c.source == bindparam("of")).values(holder=WAITING)
_RELEASE = _REQUEUE.where(
    inbox.c.holder > WAITING, inbox.c.holder.not_in(bindparam("living", expanding=True)), ~_HAS_ID
)
_ADOPT = _REQUEUE.where(inbox.c.holder.is_(None), _UNFINISHED).values(lane=0)

_held = inbox.alias("held")
_waiting = inbox.alias("waiting")
_BUSY_LANES = select(_held.c.lane).where(
    _held.c.source == bindparam("of"), _held.c.holder > WAITING, _held.c.holder != bindparam("by")
)
_READY = (
    select(_waiting.c.id)
    .where(_waiting.c.source == bindparam("of"), _waiting.c.holder == WAITING)
    .where(_waiting.c.lane.not_in(_BUSY_LANES))
    .order_by(_waiting.c.id)
    .limit(bindparam("room"))
)
_CLAIM = (
    update(inbox)
    .where(inbox.c.id.in_(_READY))
    .values(holder=bindparam("by"), tries=inbox.c.tries + 1)
    .returning(*(inbox.c[name] for name in ClaimedUpdate._fields))
)


async def add(db: Db, source: str, arrivals: Sequence[IncomingUpdate]) -> None:
    """Store those that are not here already, in the order given."""
    if arrivals:
        fixed = {"source": source, "tries": 0, "holder": WAITING}
        await db.execute(_ADD, [fixed | arrival._asdict() for arrival in arrivals])


async def claim(db: Db, source: str, holder: str, room: int) -> list[ClaimedUpdate]:
    """Take the oldest waiting updates, but none in a lane that another process is working on."""
    rows = await db.execute(_CLAIM, {"of": source, "by": holder, "room": room})
    return sorted(ClaimedUpdate(*row) for row in rows)


async def release(db: Db, source: str, living: Collection[str], in_hand: Collection[int]) -> None:
    """Put back the claimed updates that neither a `living` process nor this one is handling."""
    await db.execute(_RELEASE, {"of": source, "living": [*living], "ids": [*in_hand]})


async def adopt_unheld(db: Db, source: str) -> None:
    """Queue the updates that were stored under the first schema, which had no holders or lanes."""
    await db.execute(_ADOPT, {"of": source})


async def finish(db: Db, receipts: Collection[int | None]) -> None:
    """Mark updates done in the transaction of their effect, which must happen only once."""
    ids = {receipt for receipt in receipts if receipt is not None}
    if ids and (await db.execute(_FINISH, {"ids": [*ids]})).rowcount < len(ids):
        raise AlreadyHandled


async def close(db: Db, holder: str, ids: Collection[int]) -> None:
    """Mark done those that had no effect to store, unless another process has taken them over."""
    if ids:
        await db.execute(_CLOSE, {"ids": [*ids], "by": holder})


async def forget_finished(db: Db, before: datetime) -> None:
    await db.execute(_FORGET, {"before": before})
