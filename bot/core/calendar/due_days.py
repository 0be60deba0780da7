"""Decides which of a group's days are due, and what a missed one does to its streaks."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.calendar import course_store, day_store
from bot.core.calendar.day_store import PendingDay
from bot.core.calendar.terms import DAY, Term, day_bounds
from bot.core.chats import chat_store, platform_store
from bot.core.chats.model import Group
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.people import people_store
from bot.core.rounds.model import Post
from bot.core.scoring.streaks import earlier_periods, is_excused
from bot.db.database import Db


async def keep_a_day_pending(db: Db, group: Group, now: datetime) -> None:
    """Without drills every day is due, so keep one pending. Call after any change to the group.

    Counting starts tomorrow, and a day that a new zone has already ended is let off: a change
    affects only the future.
    """
    waiting = [each for each in await day_store.pending(db, group.id) if not each.has_drill]
    is_counting = await chat_store.platforms_of(db, group.id) and not await drill_store.of_group(
        db, group.id
    )
    if (
        is_counting
        and waiting
        and waiting[0].settles_at == day_bounds(waiting[0].day, group.clock)[1]
    ):
        return
    await day_store.drop_pending(db, group.id, has_drill=False)
    if is_counting:
        today = now.astimezone(group.clock).date()
        day = waiting[0].day if waiting and waiting[0].day >= today else today + DAY
        await day_store.add_pending(
            db, PendingDay(group.id, day, False, *day_bounds(day, group.clock))
        )


async def drill_delivered(db: Db, post: Post) -> None:
    """Make the day due. It is pending while any answer could still count for it."""
    round_ = post.round
    if round_.drill_day and post.zone:
        settles_at = max(round_.closes_at, day_bounds(round_.drill_day, ZoneInfo(post.zone))[1])
        pending = PendingDay(round_.group_id, round_.drill_day, True, round_.opens_at, settles_at)
        await day_store.add_pending(db, pending)


async def excuse_pending(db: Db, group_id: int) -> None:
    """Drop the pending drill days of a group that may no longer be able to answer them."""
    await day_store.drop_pending(db, group_id, has_drill=True)


async def drop_excused(db: Db, group_id: int, term: Term, now: datetime) -> None:
    """Drop the pending days that are excused already, so that no later change makes them due."""
    for each in await day_store.pending(db, group_id):
        if each.opens_at <= now and term.excuses(each.day, min(each.settles_at, now)):
            await day_store.drop_pending_day(db, group_id, each.day)


async def settle(tx: Transaction, pending_id: int) -> None:
    db = tx.db
    if not (pending := await day_store.take_pending(db, pending_id, tx.now)):
        return
    names = await chat_store.platforms_of(db, pending.group_id)
    since, _ = earlier_periods(pending.opens_at, pending.settles_at)[-1]
    outages = await platform_store.outages_since(db, names, since, tx.now)
    group = await chat_store.get_group(db, pending.group_id)
    is_off = (await course_store.of_group(db, group)).term.excuses(pending.day, pending.settles_at)
    if not is_off and not is_excused(pending.opens_at, pending.settles_at, outages):
        await people_store.excuse_cut_off(db, pending.group_id, pending.day + DAY)
        await day_store.add_due(db, pending.group_id, pending.day)
        await people_store.refold_streaks(db, pending.group_id, missed=pending.day)
    if not pending.has_drill:
        day = pending.day + DAY
        await day_store.add_pending(
            db, PendingDay(group.id, day, False, *day_bounds(day, group.clock))
        )
