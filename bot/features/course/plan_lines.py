"""Reads the lines of a pasted plan: `week 3: svm, kernels`, `2027-02-08 pca`, `exam 20 May`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache
from typing import Any

from bot.core.calendar.dates import (
    CONVENTIONS,
    LATELY,
    DateConvention,
    format_date,
    meanings_of_date,
    parse_date,
)
from bot.core.calendar.plans import MAX_WEEKS, Plan

MAX_LINES = 100
MAX_LINE_CHARS = 600
MAX_LESSONS = 80
# A plan may be entered when its term is well under way.
HALF_A_YEAR = timedelta(days=182)
LONGEST_DATE_WORDS = 5

_GAP = r"[\s:=|,.)–—-]"
_WEEKS = re.compile(
    r"(?:(?:weeks?|wks?|w)\.? ?)?(?P<first>\d{1,3})"
    r"(?: ?(?P<link>[-–—&+,]|to|and) ?(?P<last>\d{1,3}))?(?![\w/]|[.-]\d)"
    rf"(?: ?\((?P<aside>[^)]*)\))?{_GAP}*(?P<topics>.*)",
    re.IGNORECASE,
)
_KEYWORDS = {
    "start": r"(?:term |course )?(?:starts?|begins?)(?: date| day)?|first day",
    "exam_day": r"(?:final )?exam(?: date| day)?",
    "last_day": r"last day|(?:term |course )?ends?(?: date| of term)?",
}
_KEYWORD = "|".join(_KEYWORDS.values())
_DATED = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _KEYWORDS.items()) + ")"
    rf"(?:{_GAP}+|$)(?:is )?(?P<date>.*)",
    re.IGNORECASE,
)
# Some chat apps join the lines of a command's argument.
_JOINT = re.compile(
    rf"[;|] ?(?=weeks? ?\d|\d{{4}}-|(?:{_KEYWORD}){_GAP}+(?:\w+ ){{0,2}}(?:\d|none|\w+day))"
    rf"| (?=weeks? \d+(?:-\d+)?:)|(?<!final)(?<!term)(?<!course) (?=(?:{_KEYWORD}):? \d)",
    re.IGNORECASE,
)
_HEADER = re.compile(r"(?:week|date)s?\W+topics?", re.IGNORECASE)
# A first line like this is a slip, and no title.
_LIKE_A_LESSON = re.compile(r"\d ?:|\b\d\d?\b.*\w")
_NOTHING = re.compile(r"none|nothing|off|break|holidays?|revision|review|-*", re.IGNORECASE)

# Gives the ids of the topics in a list, or raises `BadLine`.
FindTopics = Callable[[str], list[int]]


class BadLine(Exception):
    """Its message says what is wrong, as a sentence."""


@dataclass(frozen=True, slots=True)
class PlanLine:
    """What one line sets: a field of the plan, and for a lesson its weeks or its date."""

    field: str
    value: Any
    keys: tuple[Any, ...] = ()


@dataclass(slots=True)
class ParsedPlan:
    entries: dict[int, PlanLine] = field(default_factory=dict)
    # By the line's place in the list.
    problems: dict[int, str] = field(default_factory=dict)
    title: str = ""


def split_lines(text: str) -> list[tuple[int, str]]:
    """Return what is written, each with the number of its line."""
    tidy = (" ".join(each.replace("*", "").split()) for each in text.splitlines())
    parts = ((n, part) for n, each in enumerate(tidy, 1) for part in _JOINT.split(each))
    bare = ((number, part.strip(" -–•·#>|`;")) for number, part in parts)
    return [(number, part) for number, part in bare if part and not _HEADER.fullmatch(part)]


def earliest_for(name: str, start: date | None, today: date) -> date:
    """Return the earliest that a field's date can mean when it has no year."""
    if name == "start" or (name == "dated" and not start):
        return today - HALF_A_YEAR
    return (start or today) - LATELY


def is_nothing(typed: str) -> bool:
    return _NOTHING.fullmatch(typed) is not None


def _date_prefixes(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to cut a line into a date and the rest, the longest date first."""
    cuts = [*re.finditer(r"[\s:=|,]+|$", text)][:LONGEST_DATE_WORDS]
    for cut in reversed(cuts):
        yield text[: cut.start()], text[cut.end() :].lstrip("-–— ")


@dataclass(slots=True)
class _Reader:
    today: date
    start: date | None
    habit: DateConvention
    find_topics: FindTopics

    def date_of(self, typed: str, name: str) -> date | None:
        earliest = earliest_for(name, self.start, self.today)
        if day := parse_date(typed, self.today, earliest, self.habit):
            return day
        if meanings_of_date(typed, self.today, earliest):
            raise BadLine("Its day and month are not in the same order as on the other lines.")
        return None

    def topics_of(self, typed: str) -> list[int]:
        if not typed:
            raise BadLine("It names no topics. Write “none” to clear them.")
        return [] if is_nothing(typed) else self.find_topics(typed)

    def entry_of(self, text: str) -> PlanLine | None:
        if len(text) > MAX_LINE_CHARS:
            raise BadLine(f"It is longer than {MAX_LINE_CHARS} characters.")
        if found := _DATED.fullmatch(text):
            name, typed = next(name for name in _KEYWORDS if found[name]), found["date"]
            if not (day := self.date_of(typed, name)) and not (typed and is_nothing(typed)):
                raise BadLine("I can't read its date. Write it like 20 May or 2027-05-20.")
            return PlanLine(name, day)
        for typed, rest in _date_prefixes(text):
            if day := self.date_of(typed, "dated"):
                if re.fullmatch(_KEYWORD, rest, re.IGNORECASE):
                    return self.entry_of(f"{rest} {typed}")
                return PlanLine("dated", self.topics_of(rest), (day,))
        return self._weeks_of(found) if (found := _WEEKS.fullmatch(text)) else None

    def _weeks_of(self, found: re.Match[str]) -> PlanLine:
        first, last = int(found["first"]), int(found["last"] or found["first"])
        if not 1 <= first <= last <= MAX_WEEKS:
            raise BadLine(f"Weeks run upwards, from 1 to {MAX_WEEKS}.")
        is_pair = (found["link"] or "").lower() in ("&", "+", ",", "and")
        weeks = (first, last) if is_pair else tuple(range(first, last + 1))
        return PlanLine("weeks", self.topics_of(found["topics"]), weeks)

    def read(self, lines: list[str]) -> ParsedPlan:
        reading = ParsedPlan()
        # The start goes first, as the other dates take their year from it.
        for at in sorted(range(len(lines)), key=lambda at: not _sets_start(lines[at])):
            try:
                self._add(reading, at, lines)
            except BadLine as problem:
                reading.problems[at] = str(problem)
        return reading

    def _add(self, reading: ParsedPlan, at: int, lines: list[str]) -> None:
        entry = self.entry_of(lines[at])
        if entry is None:
            if at or len(lines) == 1 or _LIKE_A_LESSON.search(lines[at]):
                raise BadLine("Begin it with a week, a date, “start”, “exam” or “last day”.")
            reading.title = lines[at]
        elif not entry.keys and any(
            each.field == entry.field and each != entry for each in reading.entries.values()
        ):
            raise BadLine("An earlier line gives another date for that.")
        else:
            reading.entries[at] = entry
            self.start = entry.value if entry.field == "start" else self.start


def _sets_start(text: str) -> bool:
    return bool((found := _DATED.fullmatch(text)) and found["start"])


def read_lines(lines: list[str], plan: Plan, today: date, find_topics: FindTopics) -> ParsedPlan:
    """One line's 25/03 settles what 03/04 means on another. What stays open is a problem."""
    find_once = cache(find_topics)
    readings = [
        _Reader(today, plan.first_day, habit, find_once).read(lines) for habit in CONVENTIONS
    ]
    best = min(readings, key=lambda reading: len(reading.problems))
    rivals = [each for each in readings if each.problems.keys() == best.problems.keys()]
    for at in best.entries:
        meant = (each.entries[at] for each in rivals)
        days = {day for entry in meant for day in entry.keys or [entry.value]}
        if best.entries[at].field != "weeks" and len(days) > 1:
            either = " or ".join(format_date(day, today) for day in sorted(days))
            best.problems[at] = f"That could be {either}. Write the month's name."
    return best


def applied(plan: Plan, reading: ParsedPlan) -> Plan:
    """Lines replace what the plan had for their weeks and dates, and leave the rest."""
    lessons: dict[str, dict[Any, list[int]]] = {"weeks": {}, "dated": {}}
    if any(entry.field == "weeks" for entry in reading.entries.values()):
        plan = replace(plan, start=plan.first_day)
    for entry in reading.entries.values():
        if not entry.keys:
            plan = plan.with_date(entry.field, entry.value)
        for key in entry.keys:
            new = lessons[entry.field]
            new[key] = sorted({*new.get(key, ()), *entry.value})
    return replace(
        plan,
        weeks={week: ids for week, ids in {**plan.weeks, **lessons["weeks"]}.items() if ids},
        dated={day: ids for day, ids in {**plan.dated, **lessons["dated"]}.items() if ids},
    )
