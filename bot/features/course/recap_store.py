"""Queries for the weeks that get a recap, and for what happened in them."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import exists, func, select

from bot.core.calendar.terms import DAY, WEEK
from bot.core.people.model import Member
from bot.core.scoring.points import UNCOUNTED_AWARDS
from bot.db.database import Db
from bot.db.dialect import upsert
from bot.db.tables import answers, groups, members, people, posts, recaps, rounds, standings

_ADD = upsert(recaps).on_conflict_do_nothing().returning(recaps.c.id)


@dataclass(frozen=True, slots=True)
class Week:
    """One week of a group's term, from Monday to Sunday."""

    group_id: int
    term: int
    monday: date

    @property
    def sunday(self) -> date:
        return self.monday + WEEK - DAY


@dataclass(frozen=True, slots=True)
class DrillResult:
    """How a drill round was answered while it was open."""

    round_id: int
    answers: int
    right: int
    # Its question is open again, in another round of the group.
    is_open_again: bool


async def add(db: Db, week: Week) -> int | None:
    """Record that a week gets a recap, and return the recap's id. Return None if it has one."""
    row = {"group_id": week.group_id, "term": week.term, "monday": week.monday}
    recap_id: int | None = await db.scalar(_ADD, row)
    return recap_id


async def find(db: Db, recap_id: int) -> Week | None:
    query = select(recaps.c.group_id, recaps.c.term, recaps.c.monday)
    row = (await db.execute(query.where(recaps.c.id == recap_id))).first()
    return Week(*row) if row else None


async def drill_results(db: Db, week: Week, chat_id: int, now: datetime) -> list[DrillResult]:
    """Return the week's answered drills in a chat."""
    again = rounds.alias("again")
    is_open_again = exists().where(
        again.c.group_id == week.group_id,
        again.c.closes_at > now,
        again.c.question_id == rounds.c.question_id,
    )
    query = (
        select(rounds.c.id, func.count(), func.count().filter(answers.c.is_right), is_open_again)
        .select_from(rounds.join(posts).join(answers))
        .where(
            rounds.c.group_id == week.group_id,
            # Only so that the index spares it the group's older rounds.
            rounds.c.closes_at > now - 3 * WEEK,
            rounds.c.drill_day.between(week.monday, week.sunday),
            rounds.c.term == week.term,
            posts.c.chat_id == chat_id,
            answers.c.was_open,
            answers.c.award.not_in(UNCOUNTED_AWARDS),
        )
        .group_by(rounds.c.id)
    )
    return [DrillResult(*row) for row in await db.execute(query.order_by(rounds.c.id))]


async def count_with_points(db: Db, group_id: int, period: str, points: int) -> int:
    """Count the visible members of a board who have exactly these points."""
    is_member = (members.c.group_id == group_id) & (members.c.person_id == standings.c.person_id)
    query = (
        select(func.count())
        .select_from(standings.join(members, is_member))
        .where(standings.c.group_id == group_id, standings.c.period == period)
        .where(standings.c.points == points, ~members.c.is_hidden)
    )
    return (await db.execute(query)).scalar_one()


async def streaks(db: Db, week: Week, at_least: int) -> list[tuple[str, int, int]]:
    """Return names with their streaks before the week and at its end. The hidden are left out."""
    due = await db.scalar(select(groups.c.due_days).where(groups.c.id == week.group_id))
    query = (
        select(people.c.study_days, *(members.c[name] for name in Member.__slots__))
        .join_from(members, people)
        .where(members.c.group_id == week.group_id, members.c.streak >= at_least)
        .where(~members.c.is_hidden, ~people.c.is_hidden)
    )

    def streak_before(member: Member, studied: frozenset[date], end: date) -> int:
        member.former_due_days = frozenset(day for day in member.former_due_days if day < end)
        member.recount_streak(
            {day for day in studied if day < end}, {day for day in due if day < end}
        )
        return member.streak

    found = []
    for studied, *columns in await db.execute(query):
        member = Member(*columns)
        # The later one comes first, as each call drops the member's days from its end on.
        after = streak_before(member, studied, week.monday + WEEK)
        before = streak_before(member, studied, week.monday)
        found.append((member.name, before, after))
    return found
