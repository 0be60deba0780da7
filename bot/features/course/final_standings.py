"""Ends a term with its standings, once its last drill has closed."""

from bot.api.views import bold, line, view
from bot.core.calendar import course_store
from bot.core.calendar.changes import END_OF_TERM
from bot.core.calendar.plans import Course
from bot.core.calendar.terms import day_bounds
from bot.core.chats import chat_store
from bot.core.chats.model import Group
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.rounds import round_store
from bot.core.scoring import standing_store
from bot.core.scoring.points import Period
from bot.features.course.recap import drill_chats, podium


async def finish(tx: Transaction, group_id: int) -> None:
    if not (known := await chat_store.of_group(tx.db, group_id)):
        return
    group = known[0].group
    course = await course_store.of_group(tx.db, group)
    if not (last_day := course.plan.last_day):
        return
    closings = [
        post.round.closes_at for post in await round_store.open_posts(tx.db, group_id, tx.now)
    ]
    ends_at = max([day_bounds(last_day, group.clock)[1], *closings])
    if ends_at > tx.now:
        await END_OF_TERM.set(tx.db, group_id, ends_at)
    else:
        await announce(tx, group, course)


async def announce(tx: Transaction, group: Group, course: Course) -> None:
    board = Period.ALL.key(course.term.day_of(tx.now), group.term)
    leaders = await podium(tx.db, group.id, board, standing_store.TOP)
    drawn = view(
        bold("🎓 Final standings"),
        *leaders or [line("Nobody is on the board.")],
        "",
        "That was the term. Well done, everyone! /quiz and /review stay open.",
    )
    planned_in = await chat_store.find_by_id(tx.db, course.chat_id)
    for chat in await drill_chats(tx.db, group.id, otherwise=planned_in):
        await outbox_store.add_message(tx.db, chat, drawn, tx.now)
    await course_store.mark_finished(tx.db, group.id, course.plan.last_day)
