"""A group's course: the plan of which topics are taught when, and its term."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import Self, assert_never

from bot.core.calendar.terms import WEEK, Term

MAX_WEEKS = 52


class PlanDate(Enum):
    """One of the three dates that frame a plan."""

    START = auto()
    EXAM_DAY = auto()
    LAST_DAY = auto()


@dataclass(frozen=True, slots=True)
class Plan:
    """The ids of the topics taught by week and by date. Week 1 is the seven days from `start`."""

    weeks: Mapping[int, list[int]] = field(default_factory=dict)
    dated: Mapping[date, list[int]] = field(default_factory=dict)
    start: date | None = None
    exam_day: date | None = None
    last_day: date | None = None

    @property
    def needs_start(self) -> bool:
        """Whether it has weeks but no start, so that none of its topics apply yet."""
        return bool(self.weeks) and self.start is None

    @property
    def first_day(self) -> date | None:
        """The start, or else the date of the first lesson."""
        if self.needs_start:
            return None
        return self.start or min(self.dated, default=None)

    @property
    def lessons(self) -> list[tuple[date, list[int]]]:
        """Each date on which topics are first taught, with those topics, in order."""
        start = self.first_day
        if start is None:
            return []
        weekly = [(start + WEEK * (week - 1), topics) for week, topics in self.weeks.items()]
        return sorted([*weekly, *self.dated.items()])

    def first_day_for(self, topic_ids: Collection[int]) -> date | None:
        """Return when the first of these topics is taught. No topics means any topic."""
        for day, topics in self.lessons:
            if not topic_ids or not set(topics).isdisjoint(topic_ids):
                return day
        return self.first_day

    def taught(self, topic_ids: Collection[int], day: date) -> list[int]:
        """Return those of the topics that are taught by a day: all, if there are no lessons."""
        lessons = self.lessons
        if not lessons:
            return list(topic_ids)
        so_far = {topic for since, topics in lessons if since <= day for topic in topics}
        return [topic for topic in topic_ids if topic in so_far]

    def current(self, day: date) -> set[int]:
        """Return the topics of the lessons in the seven days up to a day."""
        recent = (topics for since, topics in self.lessons if since <= day < since + WEEK)
        return {topic for topics in recent for topic in topics}

    def is_revising(self, day: date) -> bool:
        """Return whether a day is the exam's, or in the week before it."""
        return self.exam_day is not None and self.exam_day - WEEK <= day <= self.exam_day

    def date_of(self, which: PlanDate) -> date | None:
        match which:
            case PlanDate.START:
                return self.start
            case PlanDate.EXAM_DAY:
                return self.exam_day
            case PlanDate.LAST_DAY:
                return self.last_day
            case _:
                assert_never(which)

    def with_date(self, which: PlanDate, day: date | None) -> Self:
        match which:
            case PlanDate.START:
                return replace(self, start=day)
            case PlanDate.EXAM_DAY:
                return replace(self, exam_day=day)
            case PlanDate.LAST_DAY:
                return replace(self, last_day=day)
            case _:
                assert_never(which)

    def moved_to(self, start: date) -> Self:
        """Return the plan for another term, with each date as far from the start as it was."""
        if self.first_day is None:
            return replace(self, start=start, exam_day=None, last_day=None)
        shift = start - self.first_day
        return replace(
            self,
            dated={day + shift: topics for day, topics in self.dated.items()},
            start=start,
            exam_day=self.exam_day + shift if self.exam_day else None,
            last_day=self.last_day + shift if self.last_day else None,
        )


@dataclass(frozen=True, slots=True)
class Course:
    """A group's plan, and the term that the plan and the group's breaks make."""

    plan: Plan
    term: Term
    # Where the plan was last saved.
    chat_id: int | None = None
    # The last day of the term whose final standings have been posted.
    finished_on: date | None = None
    # Pasted lines that had problems, kept for the admin to correct.
    draft: str | None = None
