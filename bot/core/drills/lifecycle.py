"""Pauses and resumes drills, moves them between linked chats, and tells their owners."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.api.views import Line, line, name_span, view
from bot.core.calendar import due_days
from bot.core.calendar.times import format_instant
from bot.core.chats import chat_store, merging
from bot.core.chats.model import Chat
from bot.core.chats.views import title_of
from bot.core.context import Context
from bot.core.drills import drill_store
from bot.core.drills.model import Drill, format_schedule, rescheduled
from bot.core.messaging import outbox_store
from bot.db.database import Db

# The questions of one posting fail one after another, and that is worth one notice.
SAME_FAILURE = timedelta(hours=1)


REMOVED = "the bot was removed from the chat"
MAKING_WAY = "its chat gets the linked group's drills"


async def assign_to_chats(db: Db, group_id: int, now: datetime) -> None:
    """While the bot is out of a drill's chat, a linked chat runs it. With none, it is paused."""
    await merging.return_drills(db, group_id)
    for drill in await drill_store.of_group(db, group_id):
        if not drill.chat.is_removed:
            continue
        linked = await reachable_links(db, drill.chat)
        if linked and drill.paused_for in (None, REMOVED):
            await resume(db, drill, now)
            await drill_store.change(db, drill.id, chat_id=linked[0].id, home_chat_id=drill.chat.id)
        else:
            await pause(db, drill, REMOVED, now)


async def next_drill_lines(ctx: Context) -> list[Line]:
    coming = {d.next_at: d for d in await drill_store.of_group(ctx.db, ctx.group.id) if d.next_at}
    if not (at := min(coming, default=None)):
        return []
    return [line(f"Next drill: {format_instant(at, coming[at].timetable.zone)}")]


async def reachable_links(db: Db, chat: Chat) -> list[Chat]:
    return [each for each in await chat_store.linked_to(db, chat) if not each.is_removed]


async def pause(db: Db, drill: Drill, reason: str, now: datetime) -> None:
    if drill.paused_for:
        return
    await drill_store.change(
        db, drill.id, paused_for=reason, next_at=None, failure=reason, failed_at=now
    )
    await due_days.excuse_pending(db, drill.chat.group.id)
    news = f"is paused: {reason}. Scores and streaks are kept."
    await tell_owner(db, drill, f"{news} Once that is mended, see /schedule to resume it.", now)


async def resume(db: Db, drill: Drill, now: datetime) -> None:
    if drill.paused_for:
        await drill_store.save(db, rescheduled(replace(drill, paused_for=None), now))


async def report_failure(db: Db, drill: Drill, reason: str, now: datetime) -> None:
    await drill_store.change(db, drill.id, failure=reason, failed_at=now)
    if not (drill.failure == reason and drill.failed_at and now - drill.failed_at < SAME_FAILURE):
        await tell_owner(db, drill, f"missed a post: {reason}.", now)


async def tell_owner(db: Db, drill: Drill, news: str, now: datetime) -> None:
    if drill.owner_account_id:
        text = f"Your drill in {name_span(title_of(drill.chat)).text} ({format_schedule(drill)}) {news}"
        await outbox_store.add_notice(db, drill.owner_account_id, view(text), now)
