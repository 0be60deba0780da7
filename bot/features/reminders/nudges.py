"""Sends the daily nudge, to those who asked for it and have yet to study."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.api.commands import Action, ReplyMode
from bot.api.views import ButtonStyle, View, line, name_span, view
from bot.core.calendar import course_store, day_store
from bot.core.calendar.terms import EVERY_DAY, Timetable, day_bounds
from bot.core.chats import chat_store
from bot.core.chats.model import Group
from bot.core.context import Transaction
from bot.core.drills import drill_store
from bot.core.messaging import outbox_store
from bot.core.people.model import Person
from bot.core.people.roster import Roster
from bot.core.rounds import round_store
from bot.core.timers import Timer
from bot.db.database import Db
from bot.features.reminders import reminder_store

NUDGE = Timer("reminder")
ANSWER_NOW = Action[int]("ua", reply_mode=ReplyMode.PUBLIC, writes=True)
TURN_OFF = Action[()]("uo", reply_mode=ReplyMode.IN_PLACE, writes=True)

# After downtime, a nudge later than this is dropped.
FRESH_FOR = timedelta(hours=1)


def _next_after(moment: datetime, at: time, zone: str) -> datetime:
    return next(Timetable(at, EVERY_DAY, ZoneInfo(zone)).slots(moment)).at


async def turn_on(db: Db, person: Person, at: time, zone: str, now: datetime) -> None:
    await turn_off(db, person)
    await reminder_store.save(db, person.account_id, at, zone)
    await NUDGE.set(db, person.account_id, _next_after(now, at, zone))


async def turn_off(db: Db, person: Person) -> None:
    for reminder in await reminder_store.of_person(db, person.id):
        await _stop(db, reminder.account_id)


async def stop_nudging(tx: Transaction, account_id: int) -> None:
    await _stop(tx.db, account_id)


async def _stop(db: Db, account_id: int) -> None:
    """Stop an account's reminder. Its zone is kept for the next one."""
    await reminder_store.change(db, account_id, at=None)
    await NUDGE.clear(db, account_id)


async def nudge(tx: Transaction, account_id: int) -> None:
    db, now = tx.db, tx.now
    person_id = await reminder_store.person_of(db, account_id) or 0
    theirs = await reminder_store.of_person(db, person_id)
    own = next((each for each in theirs if each.account_id == account_id), None)
    if own is None or own.at is None:
        return
    await NUDGE.set(db, account_id, _next_after(now, own.at, own.zone))
    zone, due_at = ZoneInfo(own.zone), _next_after(now - FRESH_FOR, own.at, own.zone)
    today = due_at.astimezone(zone).date()
    begins, ends = day_bounds(today, zone)
    stale_at = min(due_at + FRESH_FOR, ends)
    if not due_at <= now < stale_at or any(r.sent_at and r.sent_at >= begins for r in theirs):
        return
    if await reminder_store.has_answered_since(db, person_id, begins):
        return
    person = (await Roster.load_people(db, [person_id])).by_id[person_id]
    for group in await _groups_of(db, person):
        if await _is_owed(tx, person, group, today, zone):
            await outbox_store.add_notice(
                db, account_id, _nudge(person, group), now, stale_at - now
            )
            await reminder_store.change(db, account_id, sent_at=now)
            return


async def _groups_of(db: Db, person: Person) -> list[Group]:
    """Their own chat has every day due, so it counts only with drills or with no class."""
    groups = [
        await chat_store.get_group(db, n) for n in sorted(person.memberships) if person.is_in(n)
    ]
    shared = [g for g in groups if not g.is_personal and await chat_store.platforms_of(db, g.id)]
    own = [
        g for g in groups if g.is_personal and (not shared or await drill_store.of_group(db, g.id))
    ]
    return shared + own


async def _is_owed(
    tx: Transaction, person: Person, group: Group, today: date, zone: ZoneInfo
) -> bool:
    """Tell whether their `today` is due in the group, and an answer now would count."""
    db, term = tx.db, (await course_store.of_group(tx.db, group)).term
    groups_today = term.day_of(tx.now)
    if term.is_off(groups_today) or term.break_on(today) or groups_today in person.study_days:
        return False
    if not (scheduled := await drill_store.of_group(db, group.id)):
        return True
    delivered = [each for each in await day_store.pending(db, group.id) if each.has_drill]
    postings = [*(each.opens_at for each in delivered), *(each.next_at for each in scheduled)]
    if not any(at and at.astimezone(zone).date() == today for at in postings):
        return False
    answerable = {
        post.round.drill_day for post in await round_store.open_posts(db, group.id, tx.now)
    }
    owed = {each.day for each in delivered if not term.excuses(each.day, each.settles_at)}
    return bool(owed & {groups_today, *answerable} - person.study_days)


def _nudge(person: Person, group: Group) -> View:
    streak = person.memberships[group.id].streak
    where = () if group.is_personal else line(" in ", name_span(group.name))
    return view(
        line("⏰ Time for today's question", *where, "."),
        f"One answer keeps your {streak}-day streak." if streak else "One answer starts a streak.",
        rows=[
            [
                ANSWER_NOW.button("Answer now", group.id, style=ButtonStyle.MAIN),
                TURN_OFF.button("Turn off"),
            ]
        ],
    )
