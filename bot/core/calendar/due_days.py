"""Decides which of a group's days are due, and what a missed one does to its streaks."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.core.calendar import course_store, day_store
from bot.core.calendar.day_store import PendingDay
from bot.core.calendar.terms import DAY, Term, day_bounds, end_of_day
from bot.core.chats import chat_store, platform_store
from bot.core.chats.model import Group
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.people import people_store
from bot.core.rounds.model import Post
from bot.core.scoring.streaks import earlier_periods, is_excused
from bot.db.database import Db


def _day_without_drill(group: Group, day: date) -> PendingDay:
    opens_at, settles_at = day_bounds(day, group.clock)
    return PendingDay(group.id, day, has_drill=False, opens_at=opens_at, settles_at=settles_at)


async def keep_a_day_pending(db: Db, group: Group, now: datetime) -> None:
    """Keep one day pending in a group with no drills, as every day is due there.

    Call it after any change to the group. A change affects only the future: counting starts
    tomorrow, and a day that a new zone has already ended is excused.
    """
    pending_days = await day_store.pending(db, group.id)
    pending = next((each for each in pending_days if not each.has_drill), None)
    is_reachable = bool(await chat_store.platforms_of(db, group.id))
    if not is_reachable or await drill_store.of_group(db, group.id):
        await day_store.drop_pending(db, group.id, has_drill=False)
        return
    if pending and pending.settles_at == end_of_day(pending.day, group.clock):
        return
    today = now.astimezone(group.clock).date()
    day = pending.day if pending and pending.day >= today else today + DAY
    await day_store.drop_pending(db, group.id, has_drill=False)
    await day_store.add_pending(db, _day_without_drill(group, day))


async def drill_delivered(db: Db, post: Post) -> None:
    """Make a delivered drill's day pending, for as long as an answer could count for it."""
    round_ = post.round
    if not (round_.drill_day and post.zone):
        return
    pending = PendingDay(
        round_.group_id,
        round_.drill_day,
        has_drill=True,
        opens_at=round_.opens_at,
        settles_at=max(round_.closes_at, end_of_day(round_.drill_day, ZoneInfo(post.zone))),
    )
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
    """Count a pending day as due, unless it is excused, and update the streaks that missed it."""
    db = tx.db
    pending = await day_store.take_pending(db, pending_id, tx.now)
    if pending is None:
        return
    group = await chat_store.get_group(db, pending.group_id)
    if not await _is_excused(tx, group, pending):
        await people_store.excuse_cut_off(db, group.id, pending.day + DAY)
        await day_store.add_due(db, group.id, pending.day)
        await people_store.recount_streaks(db, group.id, missed=pending.day)
    if not pending.has_drill:
        await day_store.add_pending(db, _day_without_drill(group, pending.day + DAY))


async def _is_excused(tx: Transaction, group: Group, pending: PendingDay) -> bool:
    """Return whether the calendar or an outage kept the group from answering on that day."""
    course = await course_store.of_group(tx.db, group)
    if course.term.excuses(pending.day, pending.settles_at):
        return True
    platforms = await chat_store.platforms_of(tx.db, group.id)
    since, _ = earlier_periods(pending.opens_at, pending.settles_at)[-1]
    outages = await platform_store.outages_since(tx.db, platforms, since, tx.now)
    return is_excused(pending.opens_at, pending.settles_at, outages)
