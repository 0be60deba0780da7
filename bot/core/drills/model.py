"""A drill and its timetable."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import islice
from zoneinfo import ZoneInfo

from bot.core.calendar.plans import Course
from bot.core.calendar.terms import Slot, Timetable
from bot.core.calendar.times import format_weekdays
from bot.core.chats.model import Chat


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    id: int = 0
    chat: Chat
    # Its group's plan and breaks.
    course: Course
    owner_account_id: int | None
    at: time
    zone: str | None
    weekdays: list[int]
    # Empty for all of the chat's banks.
    topic_ids: list[int]
    size: int
    next_at: datetime | None = None
    last_slot: date | None = None
    postings: int = 0
    paused_for: str | None = None
    failure: str | None = None
    failed_at: datetime | None = None
    warned_low: bool = False

    @property
    def timetable(self) -> Timetable:
        assert self.zone, "a draft has no timetable"
        first_day = self.course.plan.first_day_for(self.topic_ids)
        term = replace(self.course.term, first_day=first_day)
        return Timetable(self.at, frozenset(self.weekdays), ZoneInfo(self.zone), term)


def format_schedule(drill: Drill) -> str:
    return f"{format_weekdays(frozenset(drill.weekdays))} at {drill.at:%H:%M}"


def rescheduled(drill: Drill, now: datetime) -> Drill:
    slot = None if drill.paused_for else next(drill.timetable.slots(now, drill.last_slot), None)
    return replace(drill, next_at=slot.at if slot else None)


def coming_slots(drill: Drill, now: datetime, count: int) -> list[Slot]:
    return list(islice(drill.timetable.slots(now, drill.last_slot), count))
