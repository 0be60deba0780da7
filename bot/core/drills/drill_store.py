"""Queries for drills."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any, TypedDict, Unpack

from sqlalchemy import ColumnElement, Executable, Row, bindparam, delete, insert, select, update

from bot.api.storage import text_from_json, text_to_json
from bot.core.calendar import course_store
from bot.core.calendar.plans import Course
from bot.core.chats.chat_store import CHAT_COLUMNS, CHAT_TABLES, chat_of
from bot.core.chats.model import Chat
from bot.core.drills.model import Drill
from bot.core.drills.reasons import Reason
from bot.db.database import Db
from bot.db.tables import chats, drills, spaces

_COLUMNS = [field.name for field in fields(Drill) if field.name not in ("chat", "course")]
_REASON_COLUMNS = ("paused_for", "failure")
_MESSAGE_COLUMNS = ("pause_detail", "failure_detail")
_DRILLS = (
    select(*(drills.c[name] for name in _COLUMNS), *CHAT_COLUMNS)
    .select_from(CHAT_TABLES.join(drills, drills.c.chat_id == chats.c.id))
    .order_by(drills.c.id)
)
_HAS_ID = drills.c.id == bindparam("drill")
_BY_ID = _DRILLS.where(_HAS_ID)
_NOT_DRAFTS = _DRILLS.where(drills.c.zone.is_not(None))
_OF_GROUP = _NOT_DRAFTS.where(spaces.c.group_id == bindparam("group"))
_CHAT = _BY_ID.with_only_columns(*CHAT_COLUMNS)
_WITH_FOLLOW_UPS = _BY_ID.where(drills.c.is_pinned | drills.c.opens_thread)
_ADD = insert(drills)
_CHANGE = update(drills).where(_HAS_ID)


class DrillChanges(TypedDict, total=False):
    """The columns of a drill that `change` can set."""

    chat_id: int
    home_chat_id: int | None
    next_at: datetime | None
    postings: int
    paused_for: Reason | None
    pause_detail: str | None
    failure: Reason | None
    failure_detail: str | None
    failed_at: datetime | None
    warned_low: bool
    is_pinned: bool
    opens_thread: bool


async def find(db: Db, drill_id: int) -> Drill | None:
    """Return a drill or a draft by its id."""
    found = await _select(db, _BY_ID, drill=drill_id)
    return found[0] if found else None


async def find_with_follow_ups(db: Db, drill_id: int) -> Drill | None:
    """Return a drill if it pins its posts or opens threads under them."""
    found = await _select(db, _WITH_FOLLOW_UPS, drill=drill_id)
    return found[0] if found else None


async def find_chat(db: Db, drill_id: int) -> Chat | None:
    """Return the chat that a drill posts in."""
    row = (await db.execute(_CHAT, {"drill": drill_id})).first()
    return chat_of(row) if row else None


async def of_group(db: Db, group_id: int) -> list[Drill]:
    """Return the drills of all of a group's chats, without drafts."""
    return await _select(db, _OF_GROUP, group=group_id)


async def of_all_groups(db: Db) -> list[Drill]:
    """Return the drills of all groups, without drafts."""
    return await _select(db, _NOT_DRAFTS)


async def add_drafts(db: Db, drafts: Sequence[Drill]) -> list[Drill]:
    """Store drills that have no zone yet, in place of their owner's last drafts in that chat."""
    await db.execute(delete(drills).where(_is_draft_like(drafts[0])))
    rows = [{"chat_id": draft.chat.id, **_row_of(draft)} for draft in drafts]
    await db.execute(_ADD, rows)
    return await drafts_like(db, drafts[0])


async def drafts_like(db: Db, draft: Drill) -> list[Drill]:
    """Return the drafts that one command has made together with this one."""
    return await _select(db, _DRILLS.where(_is_draft_like(draft)))


def _is_draft_like(draft: Drill) -> ColumnElement[bool]:
    is_same_owner = drills.c.owner_account_id == draft.owner_account_id
    return (drills.c.chat_id == draft.chat.id) & drills.c.zone.is_(None) & is_same_owner


async def save(db: Db, drill: Drill) -> None:
    """Write all of a drill's fields, except its chat."""
    await db.execute(_CHANGE, {"drill": drill.id, **_row_of(drill)})


async def change(db: Db, drill_id: int, **values: Unpack[DrillChanges]) -> None:
    await db.execute(_CHANGE, {"drill": drill_id, **_encode(values)})


async def remove(db: Db, drill_id: int) -> None:
    await db.execute(delete(drills).where(drills.c.id == drill_id))


async def _select(db: Db, query: Executable, **parameters: int) -> list[Drill]:
    found = []
    courses: dict[int, Course] = {}
    for row in (await db.execute(query, parameters)).all():
        chat = chat_of(row)
        if chat.group.id not in courses:
            courses[chat.group.id] = await course_store.of_group(db, chat.group)
        found.append(Drill(chat=chat, course=courses[chat.group.id], **_decode(row)))
    return found


def _row_of(drill: Drill) -> dict[str, Any]:
    return _encode({name: getattr(drill, name) for name in _COLUMNS if name != "id"})


def _encode(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return a drill's fields as their columns store them."""
    return {
        name: text_to_json(value) if name in _MESSAGE_COLUMNS else value
        for name, value in values.items()
    }


def _decode(row: Row[Any]) -> dict[str, Any]:
    """Return a drill's own fields from a row of `_DRILLS`."""
    values = dict(zip(_COLUMNS, row, strict=False))
    for name in _REASON_COLUMNS:
        values[name] = Reason(values[name]) if values[name] else None
    for name in _MESSAGE_COLUMNS:
        values[name] = text_from_json(values[name])
    return values
