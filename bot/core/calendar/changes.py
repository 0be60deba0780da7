"""Keeps drills, due days and the term's end in step with a group's plan and breaks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from bot.core.calendar import course_store, due_days
from bot.core.calendar.plans import Course
from bot.core.calendar.terms import end_of_day
from bot.core.chats import chat_store
from bot.core.chats.model import Group
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.model import rescheduled
from bot.core.timers import Timer
from bot.db.database import Db

END_OF_TERM = Timer("end of term")


async def refresh(db: Db, group_id: int, now: datetime) -> None:
    """Work out again a group's next posts, pending day and end of term.

    Call it after the group's calendar has changed, or drills have joined or left it.
    """
    group = await chat_store.get_group(db, group_id)
    for drill in await drill_store.of_group(db, group_id):
        # A slot that is due and not yet posted stays due.
        since = min(now, drill.next_at - timedelta(seconds=1)) if drill.next_at else now
        await drill_store.change(db, drill.id, next_at=rescheduled(drill, since).next_at)
    await due_days.keep_a_day_pending(db, group, now)
    await _schedule_end_of_term(db, group)


@asynccontextmanager
async def editing_course(ctx: Context) -> AsyncIterator[Course]:
    """Yield the group's course for the caller to change, and refresh the group afterwards.

    Days that the course has excused so far stay excused.
    """
    group = await chat_store.get_group(ctx.db, ctx.group.id)
    course = await course_store.of_group(ctx.db, group)
    await due_days.drop_excused(ctx.db, ctx.group.id, course.term, ctx.now)
    yield course
    await refresh(ctx.db, ctx.group.id, ctx.now)


async def _schedule_end_of_term(db: Db, group: Group) -> None:
    course = await course_store.of_group(db, group)
    last_day = course.plan.last_day
    if last_day and last_day != course.finished_on:
        await END_OF_TERM.set(db, group.id, end_of_day(last_day, group.clock))
    else:
        await END_OF_TERM.clear(db, group.id)
