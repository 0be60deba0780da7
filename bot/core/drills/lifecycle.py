"""Pauses and resumes drills, moves them between linked chats, and tells their owners."""

from dataclasses import replace
from datetime import datetime, timedelta

from banks.messages import _
from bot.api.views import name_span, view
from bot.core.calendar import due_days
from bot.core.chats import chat_store, merging
from bot.core.chats.model import Chat
from bot.core.chats.views import title_of
from bot.core.drills import drill_store
from bot.core.drills.model import Drill, format_schedule, rescheduled
from bot.core.drills.reasons import Reason, describe
from bot.core.messaging import outbox_store
from bot.db.database import Db

# The questions of one post fail one after another, and that is worth only one notice.
REPEAT_NOTICE_AFTER = timedelta(hours=1)


async def assign_to_chats(db: Db, group_id: int, now: datetime) -> None:
    """Move each drill whose chat has removed the bot to a linked chat, or else pause it.

    A drill that was moved goes back to its own chat once the bot is there again.
    """
    await merging.return_drills(db, group_id)
    for drill in await drill_store.of_group(db, group_id):
        if not drill.chat.is_removed:
            continue
        linked = await reachable_links(db, drill.chat)
        if linked and drill.paused_for in (None, Reason.BOT_REMOVED):
            await resume(db, drill, now)
            await drill_store.change(db, drill.id, chat_id=linked[0].id, home_chat_id=drill.chat.id)
        else:
            await pause(db, drill, Reason.BOT_REMOVED, now)


async def reachable_links(db: Db, chat: Chat) -> list[Chat]:
    """Return the chats linked to this one that the bot is still in."""
    return [each for each in await chat_store.linked_to(db, chat) if not each.is_removed]


async def pause(
    db: Db, drill: Drill, reason: Reason, now: datetime, detail: str | None = None
) -> None:
    """Pause a running drill, excuse its group's pending days, and tell its owner why."""
    if drill.paused_for:
        return
    await drill_store.change(
        db,
        drill.id,
        next_at=None,
        paused_for=reason,
        pause_detail=detail,
        failure=reason,
        failure_detail=detail,
        failed_at=now,
    )
    await due_days.excuse_pending(db, drill.chat.group.id)
    notice = _(
        "Your drill in {chat} ({schedule}) is paused: {reason}. Scores and streaks are kept. "
        "Once that is mended, see /schedule to resume it.",
        chat=name_span(title_of(drill.chat)),
        schedule=format_schedule(drill),
        reason=describe(reason, detail),
    )
    await tell_owner(db, drill, notice, now)


async def resume(db: Db, drill: Drill, now: datetime) -> None:
    """Let a paused drill post again, from its next slot."""
    if drill.paused_for:
        running = replace(drill, paused_for=None, pause_detail=None)
        await drill_store.save(db, rescheduled(running, now))


async def report_failure(
    db: Db, drill: Drill, reason: Reason, now: datetime, detail: str | None = None
) -> None:
    """Record that a drill missed a post, and tell its owner unless they have just been told."""
    await drill_store.change(db, drill.id, failure=reason, failure_detail=detail, failed_at=now)
    is_same = drill.failure is reason and drill.failure_detail == detail
    is_recent = drill.failed_at is not None and now - drill.failed_at < REPEAT_NOTICE_AFTER
    if is_same and is_recent:
        return
    notice = _(
        "Your drill in {chat} ({schedule}) missed a post: {reason}.",
        chat=name_span(title_of(drill.chat)),
        schedule=format_schedule(drill),
        reason=describe(reason, detail),
    )
    await tell_owner(db, drill, notice, now)


async def tell_owner(db: Db, drill: Drill, notice: str, now: datetime) -> None:
    """Write in private to the admin who scheduled a drill, unless they were anonymous."""
    if drill.owner_account_id:
        await outbox_store.add_notice(db, drill.owner_account_id, view(notice), now)
