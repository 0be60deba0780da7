"""Queries for a group's course: its plan and its breaks."""

from datetime import date
from typing import TypedDict, Unpack

from sqlalchemy import bindparam, delete, insert, select, update

from bot.core.calendar.plans import Course, Plan, PlannedTopic
from bot.core.calendar.terms import Break, Term
from bot.core.chats import chat_store
from bot.core.chats.model import Chat, Group
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import asked, breaks, groups, plans

# A row for each break, or one if there is none.
_COURSE = (
    select(plans, breaks.c.first_day.label("break_from"), breaks.c.last_day.label("break_to"))
    .select_from(groups)
    .outerjoin(plans, plans.c.group_id == groups.c.id)
    .outerjoin(breaks, breaks.c.group_id == groups.c.id)
    .where(groups.c.id == bindparam("group"))
    .order_by(breaks.c.first_day)
)


class _PlanChanges(TypedDict, total=False):
    chat_id: int
    weeks: dict[str, list[PlannedTopic]]
    dated: dict[str, list[PlannedTopic]]
    midterms: list[str]
    start: date | None
    last_day: date | None
    draft: str | None


async def of_group(db: Db, group: Group) -> Course:
    """Return a group's course. Its plan is empty if none was ever saved."""
    rows = (await db.execute(_COURSE, {"group": group.id})).all()
    term_breaks = tuple(Break(row.break_from, row.break_to) for row in rows if row.break_from)
    if not rows or rows[0].group_id is None:
        return Course(Plan(exam_day=group.exam_day), Term(group.clock, breaks=term_breaks))
    row = rows[0]
    plan = Plan(
        weeks={int(week): topics for week, topics in row.weeks.items()},
        dated={date.fromisoformat(day): topics for day, topics in row.dated.items()},
        start=row.start,
        exam_day=group.exam_day,
        last_day=row.last_day,
        midterms=tuple(map(date.fromisoformat, row.midterms or ())),
    )
    term = Term(group.clock, plan.first_day, plan.last_day, term_breaks)
    return Course(plan, term, row.chat_id, row.finished_on, row.draft)


async def _upsert_plan(db: Db, group_id: int, **values: Unpack[_PlanChanges]) -> None:
    row = upsert(plans).values({"group_id": group_id, "weeks": {}, "dated": {}, **values})
    await db.execute(row.on_conflict_do_update(["group_id"], set_=values))


async def save_plan(db: Db, chat: Chat, plan: Plan) -> None:
    """Save the plan of a chat's group, and note the chat as where it was made."""
    await chat_store.change_group(db, chat.group.id, exam_day=plan.exam_day)
    await _upsert_plan(
        db,
        chat.group.id,
        chat_id=chat.id,
        weeks={str(week): topics for week, topics in plan.weeks.items()},
        dated={str(day): topics for day, topics in plan.dated.items()},
        start=plan.start,
        last_day=plan.last_day,
        midterms=[str(day) for day in plan.midterms],
    )


async def save_draft(db: Db, chat: Chat, text: str | None) -> None:
    """Keep the pasted lines of a plan that had problems, for the admin to correct."""
    await _upsert_plan(db, chat.group.id, draft=text)


async def mark_finished(db: Db, group_id: int, last_day: date | None) -> None:
    """Record the last day of the term whose final standings have been posted."""
    await db.execute(update(plans).where(plans.c.group_id == group_id).values(finished_on=last_day))


async def begin_term(db: Db, group: Group) -> None:
    """Open fresh boards, and make every question new to the group again."""
    await chat_store.change_group(db, group.id, term=group.term + 1)
    await mark_finished(db, group.id, None)
    await db.execute(delete(asked).where(asked.c.group_id == group.id))


async def save_breaks(db: Db, group_id: int, new_breaks: list[Break]) -> None:
    """Replace all of a group's breaks."""
    await db.execute(delete(breaks).where(breaks.c.group_id == group_id))
    for each in new_breaks:
        row = {"group_id": group_id, "first_day": each.first_day, "last_day": each.last_day}
        await db.execute(insert(breaks), row)
