"""A group's plan and breaks."""

from datetime import date

from sqlalchemy import bindparam, delete, insert, select, update

from bot.core.calendar.plans import Course, Plan
from bot.core.calendar.terms import Break, Term
from bot.core.chats import chat_store
from bot.core.chats.model import Chat, Group
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import asked, breaks, plans

_PLAN = select(plans).where(plans.c.group_id == bindparam("group"))
_BREAKS = (
    select(breaks.c.first_day, breaks.c.last_day)
    .where(breaks.c.group_id == bindparam("group"))
    .order_by(breaks.c.first_day)
)


async def of_group(db: Db, group: Group) -> Course:
    pauses = tuple(Break(*row) for row in await db.execute(_BREAKS, {"group": group.id}))
    if not (row := (await db.execute(_PLAN, {"group": group.id})).first()):
        return Course(Plan(exam_day=group.exam_day), Term(group.clock, breaks=pauses))
    plan = Plan(
        {int(week): topics for week, topics in row.weeks.items()},
        {date.fromisoformat(day): topics for day, topics in row.dated.items()},
        row.start,
        group.exam_day,
        row.last_day,
    )
    term = Term(group.clock, plan.first_day, plan.last_day, pauses)
    return Course(plan, term, row.chat_id, row.finished_on, row.draft)


async def _write(db: Db, chat: Chat, **values: object) -> None:
    row = upsert(plans).values({"group_id": chat.group.id, "weeks": {}, "dated": {}, **values})
    await db.execute(row.on_conflict_do_update(["group_id"], set_=values))


async def save_plan(db: Db, chat: Chat, plan: Plan) -> None:
    await chat_store.change_group(db, chat.group.id, exam_day=plan.exam_day)
    await _write(
        db,
        chat,
        chat_id=chat.id,
        weeks={str(week): topics for week, topics in plan.weeks.items()},
        dated={str(day): topics for day, topics in plan.dated.items()},
        start=plan.start,
        last_day=plan.last_day,
    )


async def keep_draft(db: Db, chat: Chat, text: str | None) -> None:
    await _write(db, chat, draft=text)


async def mark_finished(db: Db, group_id: int, last_day: date | None) -> None:
    await db.execute(update(plans).where(plans.c.group_id == group_id).values(finished_on=last_day))


async def begin_term(db: Db, group: Group) -> None:
    """Open fresh boards, and make every question new to the group again."""
    await chat_store.change_group(db, group.id, term=group.term + 1)
    await mark_finished(db, group.id, None)
    await db.execute(delete(asked).where(asked.c.group_id == group.id))


async def save_breaks(db: Db, group_id: int, pauses: list[Break]) -> None:
    await db.execute(delete(breaks).where(breaks.c.group_id == group_id))
    for each in pauses:
        row = {"group_id": group_id, "first_day": each.first_day, "last_day": each.last_day}
        await db.execute(insert(breaks), row)
