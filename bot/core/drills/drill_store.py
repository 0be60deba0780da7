"""Drills: the schedules that post rounds."""

from dataclasses import fields

from sqlalchemy import ColumnElement, delete, insert, select, update

from bot.core.calendar import course_store
from bot.core.calendar.plans import Course
from bot.core.chats.chat_store import CHAT_COLUMNS, CHAT_TABLES, chat_of
from bot.core.drills.model import Drill
from bot.db.database import Db
from bot.db.tables import chats, drills, spaces

_STORED = [field.name for field in fields(Drill) if field.name not in ("chat", "course")]
_DRILLS = (
    select(*(drills.c[name] for name in _STORED), *CHAT_COLUMNS)
    .select_from(CHAT_TABLES.join(drills, drills.c.chat_id == chats.c.id))
    .order_by(drills.c.id)
)


async def _where(db: Db, *conditions: ColumnElement[bool]) -> list[Drill]:
    found, known = [], dict[int, Course]()
    for row in (await db.execute(_DRILLS.where(*conditions))).all():
        chat, stored = chat_of(row), dict(zip(_STORED, row, strict=False))
        if chat.group.id not in known:
            known[chat.group.id] = await course_store.of_group(db, chat.group)
        found.append(Drill(chat=chat, course=known[chat.group.id], **stored))
    return found


async def find(db: Db, drill_id: int) -> Drill | None:
    return next(iter(await _where(db, drills.c.id == drill_id)), None)


async def of_group(db: Db, group_id: int) -> list[Drill]:
    return await _where(db, spaces.c.group_id == group_id, drills.c.zone.is_not(None))


async def every(db: Db) -> list[Drill]:
    return await _where(db, drills.c.zone.is_not(None))


async def add_draft(db: Db, draft: Drill) -> int:
    """Store a drill that has no zone yet, in place of its owner's last draft in that chat."""
    await db.execute(
        delete(drills).where(
            drills.c.chat_id == draft.chat.id,
            drills.c.zone.is_(None),
            drills.c.owner_account_id == draft.owner_account_id,
        )
    )
    row = insert(drills).values(
        chat_id=draft.chat.id, **{n: getattr(draft, n) for n in _STORED[1:]}
    )
    drill_id: int = await db.scalar(row.returning(drills.c.id))
    return drill_id


async def save(db: Db, drill: Drill) -> None:
    await change(db, drill.id, **{name: getattr(drill, name) for name in _STORED[1:]})


async def change(db: Db, drill_id: int, **values: object) -> None:
    await db.execute(update(drills).where(drills.c.id == drill_id).values(**values))


async def remove(db: Db, drill_id: int) -> None:
    await db.execute(delete(drills).where(drills.c.id == drill_id))
