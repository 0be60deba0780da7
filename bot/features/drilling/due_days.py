"""Decides which of a group's days are due, and what a missed one does to its streaks."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.context import Work
from bot.rules.calendar import DAY, Term, day_bounds
from bot.rules.streaks import earlier_periods, is_excused
from bot.store import chats, courses, days, drills, people, platforms
from bot.store.chats import Group
from bot.store.database import Db
from bot.store.days import PendingDay
from bot.store.rounds import Post


async def keep_counting(db: Db, group: Group, now: datetime) -> None:
    """Without drills every day is due, so keep one pending. Call after any change to the group.

    Counting starts tomorrow, and a day that a new zone has already ended is let off: a change
    affects only the future.
    """
    waiting = [each for each in await days.pending(db, group.id) if not each.has_drill]
    is_counting = await chats.platforms_of(db, group.id) and not await drills.of_group(db, group.id)
    if (
        is_counting
        and waiting
        and waiting[0].settles_at == day_bounds(waiting[0].day, group.clock)[1]
    ):
        return
    await days.drop_pending(db, group.id, has_drill=False)
    if is_counting:
        today = now.astimezone(group.clock).date()
        day = waiting[0].day if waiting and waiting[0].day >= today else today + DAY
        await days.add_pending(db, PendingDay(group.id, day, False, *day_bounds(day, group.clock)))


async def drill_delivered(db: Db, post: Post) -> None:
    """Make the day due. It is pending while any answer could still count for it."""
    round_ = post.round
    if round_.drill_day and post.zone:
        settles_at = max(round_.closes_at, day_bounds(round_.drill_day, ZoneInfo(post.zone))[1])
        pending = PendingDay(round_.group_id, round_.drill_day, True, round_.opens_at, settles_at)
        await days.add_pending(db, pending)


async def let_off(db: Db, group_id: int) -> None:
    """Drop the pending drill days of a group that may no longer be able to answer them."""
    await days.drop_pending(db, group_id, has_drill=True)


async def let_off_excused(db: Db, group_id: int, term: Term, now: datetime) -> None:
    """Drop the pending days that are excused already, so that no later change makes them due."""
    for each in await days.pending(db, group_id):
        if each.opens_at <= now and term.excuses(each.day, min(each.settles_at, now)):
            await days.drop_pending_day(db, group_id, each.day)


async def settle(work: Work, pending_id: int) -> None:
    db = work.db
    if not (pending := await days.take_pending(db, pending_id, work.now)):
        return
    names = await chats.platforms_of(db, pending.group_id)
    since, _ = earlier_periods(pending.opens_at, pending.settles_at)[-1]
    outages = await platforms.outages_since(db, names, since, work.now)
    group = await chats.get_group(db, pending.group_id)
    is_off = (await courses.of_group(db, group)).term.excuses(pending.day, pending.settles_at)
    if not is_off and not is_excused(pending.opens_at, pending.settles_at, outages):
        await people.excuse_cut_off(db, pending.group_id, pending.day + DAY)
        await days.add_due(db, pending.group_id, pending.day)
        await people.refold_streaks(db, pending.group_id, missed=pending.day)
    if not pending.has_drill:
        day = pending.day + DAY
        await days.add_pending(db, PendingDay(group.id, day, False, *day_bounds(day, group.clock)))
