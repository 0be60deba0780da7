"""Changes a plan as the lines that were read from a paste say."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from typing import assert_never

from bot.core.calendar.plans import Plan, PlannedTopic, in_order
from bot.features.course.plan_lines import DateLine, LessonLine, MidtermLine, ParsedPlan, WeeksLine


def apply_lines(plan: Plan, parsed: ParsedPlan) -> Plan:
    """Return the plan with the weeks and dates that the lines name replaced, and the rest kept."""
    if any(isinstance(entry, WeeksLine) for entry in parsed.entries.values()):
        plan = replace(plan, start=plan.first_day)
    weeks: dict[int, list[PlannedTopic]] = defaultdict(list)
    dated: dict[date, list[PlannedTopic]] = defaultdict(list)
    midterms = []
    in_weeks = [each.exam for each in parsed.entries.values() if isinstance(each, WeeksLine)]
    # A line of its own says more of an exam than a mention in a week does.
    if any(isinstance(entry, MidtermLine) for entry in parsed.entries.values()):
        in_weeks = [exam for exam in in_weeks if not isinstance(exam, MidtermLine)]
    for entry in [*filter(None, in_weeks), *parsed.entries.values()]:
        match entry:
            case DateLine():
                plan = plan.with_date(entry.which, entry.day)
            case MidtermLine():
                midterms.append(entry)
            case LessonLine():
                dated[entry.day] += entry.topics
            case WeeksLine():
                for week in entry.weeks:
                    weeks[week] += entry.topics
            case _:
                assert_never(entry)
    return replace(
        plan,
        weeks={week: in_order(each) for week, each in {**plan.weeks, **weeks}.items() if each},
        dated={day: in_order(each) for day, each in {**plan.dated, **dated}.items() if each},
        midterms=_changed_midterms(plan.midterms, midterms),
    )


def _changed_midterms(old: tuple[date, ...], lines: list[MidtermLine]) -> tuple[date, ...]:
    """Return the midterms that the lines give, with the old ones if each line has a number."""
    days = [each.day for each in lines]
    numbers = {each.number for each in lines}
    if None not in numbers:
        days += [day for number, day in enumerate(old, 1) if number not in numbers]
    return tuple(sorted({day for day in days if day}))
