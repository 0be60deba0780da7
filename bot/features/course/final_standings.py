"""Ends a term with its standings, once its last drill has closed."""

from banks.messages import _
from bot.api.views import bold, line, view
from bot.core.calendar import course_store
from bot.core.calendar.changes import END_OF_TERM
from bot.core.calendar.plans import Course
from bot.core.calendar.terms import end_of_day
from bot.core.chats import chat_store
from bot.core.chats.model import Group
from bot.core.context import Transaction
from bot.core.messaging import outbox_store
from bot.core.rounds import round_store
from bot.core.scoring import standing_store
from bot.core.scoring.points import Period
from bot.features.course.recap import drill_chats, podium


async def end_term(tx: Transaction, group_id: int) -> None:
    """Handle the end-of-term timer: post the final standings, or wait for rounds still open."""
    chats = await chat_store.of_group(tx.db, group_id)
    if not chats:
        return
    group = chats[0].group
    course = await course_store.of_group(tx.db, group)
    if course.plan.last_day is None:
        return
    open_posts = await round_store.open_posts(tx.db, group_id, tx.now)
    closings = [post.round.closes_at for post in open_posts]
    ends_at = max([end_of_day(course.plan.last_day, group.clock), *closings])
    if ends_at > tx.now:
        await END_OF_TERM.set(tx.db, group_id, ends_at)
    else:
        await announce(tx, group, course)


async def announce(tx: Transaction, group: Group, course: Course) -> None:
    """Post the term's final standings in the group's drill chats, and mark it finished."""
    board = Period.ALL.key(course.term.day_of(tx.now), group.term)
    leaders = await podium(tx.db, group.id, board, standing_store.TOP)
    if not leaders:
        leaders = [line(_("Nobody is on the board."))]
    standings = view(
        bold(_("🎓 Final standings")),
        *leaders,
        "",
        _("That was the term. Well done, everyone! /quiz and /review stay open."),
    )
    planned_in = await chat_store.find_by_id(tx.db, course.chat_id)
    for chat in await drill_chats(tx.db, group.id, otherwise=planned_in):
        await outbox_store.add_message(tx.db, chat, standings, tx.now)
    await course_store.mark_finished(tx.db, group.id, course.plan.last_day)
