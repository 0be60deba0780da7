"""A course's plan, and which topics a drill takes from it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Any, Self

from bot.core.calendar.terms import WEEK, Term

MAX_WEEKS = 52
THIS_WEEKS_SHARE = 0.7
TOPICS_REVISED = 3
# How much a topic that nobody has answered counts as missed.
UNKNOWN_WEAKNESS = 0.5


@dataclass(frozen=True, slots=True)
class Plan:
    """Topic ids by week and by date. Week 1 is the seven days from `start`."""

    weeks: Mapping[int, list[int]] = field(default_factory=dict)
    dated: Mapping[date, list[int]] = field(default_factory=dict)
    start: date | None = None
    exam_day: date | None = None
    last_day: date | None = None

    @property
    def needs_start(self) -> bool:
        """Until it has one, its topics do not apply."""
        return bool(self.weeks) and self.start is None

    @property
    def first_day(self) -> date | None:
        return None if self.needs_start else self.start or min(self.dated, default=None)

    @property
    def lessons(self) -> list[tuple[date, list[int]]]:
        if not (start := self.first_day):
            return []
        weekly = [(start + WEEK * (week - 1), topics) for week, topics in self.weeks.items()]
        return sorted([*weekly, *self.dated.items()])

    def first_day_for(self, topic_ids: Collection[int]) -> date | None:
        """Return when the first of these topics is taught. None asked for means any."""
        days = (day for day, topics in self.lessons if not topic_ids or {*topics} & {*topic_ids})
        return next(days, self.first_day)

    def taught(self, scope: Collection[int], day: date) -> list[int]:
        """A plan that names no topics has taught them all."""
        if not (lessons := self.lessons):
            return [*scope]
        so_far = {topic for since, topics in lessons if since <= day for topic in topics}
        return [topic for topic in scope if topic in so_far]

    def current(self, day: date) -> set[int]:
        return {t for since, topics in self.lessons if since <= day < since + WEEK for t in topics}

    def is_revising(self, day: date) -> bool:
        return self.exam_day is not None and self.exam_day - WEEK <= day <= self.exam_day

    def with_date(self, name: str, day: date | None) -> Self:
        changes: dict[str, Any] = {name: day}
        return replace(self, **changes)

    def moved_to(self, start: date) -> Self:
        """Return it for another term, with each date as far from the start as it was."""
        if self.first_day is None:
            return replace(self, start=start, exam_day=None, last_day=None)
        shift = start - self.first_day
        return replace(
            self,
            dated={day + shift: topics for day, topics in self.dated.items()},
            start=start,
            exam_day=self.exam_day and self.exam_day + shift,
            last_day=self.last_day and self.last_day + shift,
        )


def _drawn_order(weights: Mapping[int, float], rng: Random) -> list[int]:
    """Shuffle so that each comes first in proportion to its weight."""
    return sorted(weights, key=lambda topic: rng.expovariate(weights[topic]))


def topic_order(
    plan: Plan, day: date, taught: Collection[int], weakness: Mapping[int, float], rng: Random
) -> list[int]:
    """Order the taught topics for one question: the first that has one to give is used.

    `weakness` is the share of the class's answers that were wrong, above 0, where there are any.
    """
    weights = {topic: weakness.get(topic, UNKNOWN_WEAKNESS) ** 2 for topic in taught}
    current = plan.current(day)
    new = _drawn_order({topic: 1 for topic in taught if topic in current}, rng)
    earlier = _drawn_order({t: weight for t, weight in weights.items() if t not in current}, rng)
    return new + earlier if rng.random() < THIS_WEEKS_SHARE else earlier + new


def revision_order(
    taught: Collection[int], weakness: Mapping[int, float], rng: Random
) -> list[int]:
    """Order the class's weakest topics for one question. With no answers, there are none."""
    known = sorted((topic for topic in taught if topic in weakness), key=lambda t: -weakness[t])
    return _drawn_order({topic: weakness[topic] ** 2 for topic in known[:TOPICS_REVISED]}, rng)


@dataclass(frozen=True, slots=True)
class Course:
    plan: Plan
    term: Term
    chat_id: int | None = None
    finished_on: date | None = None
    draft: str | None = None
