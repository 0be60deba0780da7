"""Reads the lines of a pasted plan: `week 3: svm, kernels`, `2027-02-08 pca`, `exam 20 May`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache
from typing import assert_never

from banks.messages import _, join, message_of, ngettext
from bot.core.calendar.dates import (
    CONVENTIONS,
    LATELY,
    DateConvention,
    format_date,
    meanings_of_date,
    parse_date,
)
from bot.core.calendar.plans import MAX_WEEKS, Plan, PlanDate

MAX_LINE_CHARS = 600
# A plan may be entered when its term is well under way.
HALF_A_YEAR = timedelta(days=182)
LONGEST_DATE_WORDS = 5

_GAP = r"[\s:=|,.)–—-]"
_WEEKS_LINE = re.compile(
    r"(?:(?:weeks?|wks?|w)\.? ?)?(?P<first>\d{1,3})"
    r"(?: ?(?P<link>[-–—&+,]|to|and) ?(?P<last>\d{1,3}))?(?![\w/]|[.-]\d)"
    rf"(?: ?\((?P<aside>[^)]*)\))?{_GAP}*(?P<topics>.*)",
    re.IGNORECASE,
)
_KEYWORDS = {
    PlanDate.START: r"(?:term |course )?(?:starts?|begins?)(?: date| day)?|first day",
    PlanDate.EXAM_DAY: r"(?:final )?exam(?: date| day)?",
    PlanDate.LAST_DAY: r"last day|(?:term |course )?ends?(?: date| of term)?",
}
_KEYWORD = "|".join(_KEYWORDS.values())
_KEYWORD_GROUPS = "|".join(f"(?P<{which.name}>{words})" for which, words in _KEYWORDS.items())
_KEYWORD_LINE = re.compile(
    rf"(?:{_KEYWORD_GROUPS})(?:{_GAP}+|$)(?:is )?(?P<date>.*)", re.IGNORECASE
)
# Some chat apps join the lines of a command's argument.
_LOST_LINE_BREAK = re.compile(
    rf"[;|] ?(?=weeks? ?\d|\d{{4}}-|(?:{_KEYWORD}){_GAP}+(?:\w+ ){{0,2}}(?:\d|none|\w+day))"
    rf"| (?=weeks? \d+(?:-\d+)?:)|(?<!final)(?<!term)(?<!course) (?=(?:{_KEYWORD}):? \d)",
    re.IGNORECASE,
)
_HEADER = re.compile(r"(?:week|date)s?\W+topics?", re.IGNORECASE)
# A first line like this is a mistyped lesson, and not a title.
_LIKE_A_LESSON = re.compile(r"\d ?:|\b\d\d?\b.*\w")
_NOTHING = re.compile(r"none|nothing|off|break|holidays?|revision|review|-*", re.IGNORECASE)

# Gives the ids of the topics in a list, or raises `BadLine`.
FindTopics = Callable[[str], list[int]]


class BadLine(Exception):
    """A line cannot be read. The message says why, as a sentence."""


@dataclass(frozen=True, slots=True)
class DateLine:
    """A line that sets or clears the start, the exam or the last day."""

    which: PlanDate
    day: date | None


@dataclass(frozen=True, slots=True)
class LessonLine:
    """A line that gives the topics of one date."""

    day: date
    topic_ids: list[int]


@dataclass(frozen=True, slots=True)
class WeeksLine:
    """A line that gives the topics of one or more weeks."""

    weeks: tuple[int, ...]
    topic_ids: list[int]


PlanLine = DateLine | LessonLine | WeeksLine


@dataclass(slots=True)
class ParsedPlan:
    """What each line says or what is wrong with it, by its index, and the title if there is one."""

    entries: dict[int, PlanLine] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    title: str = ""


def split_lines(text: str) -> list[tuple[int, str]]:
    """Return the entries of a text, without list marks or a header, each with its line number."""
    found = []
    for number, raw_line in enumerate(text.splitlines(), 1):
        normalized = " ".join(raw_line.replace("*", "").split())
        for part in _LOST_LINE_BREAK.split(normalized):
            content = part.strip(" -–•·#>|`;")
            if content and not _HEADER.fullmatch(content):
                found.append((number, content))
    return found


def read_lines(lines: list[str], plan: Plan, today: date, find_topics: FindTopics) -> ParsedPlan:
    """Read the lines by the date convention that suits most of them.

    One line's 25/03 settles what 03/04 means on another. A date that stays ambiguous is a problem.
    """
    find_once = cache(find_topics)
    readings = [
        _Reader(today, plan.first_day, convention, find_once).read(lines)
        for convention in CONVENTIONS
    ]
    best = min(readings, key=lambda reading: len(reading.problems))
    equally_good = [each for each in readings if each.problems.keys() == best.problems.keys()]
    for index in best.entries:
        meanings = [reading.entries[index] for reading in equally_good]
        days = {each.day for each in meanings if not isinstance(each, WeeksLine) and each.day}
        if len(days) > 1:
            best.problems[index] = _ambiguity(sorted(days), today)
    return best


def _ambiguity(days: list[date], today: date) -> str:
    *others, last = (format_date(day, today) for day in days)
    return _(
        "That could be {dates} or {last}. Write the month's name.",
        dates=join(", ", others),
        last=last,
    )


def apply_lines(plan: Plan, parsed: ParsedPlan) -> Plan:
    """Return the plan with the weeks and dates that the lines name replaced, and the rest kept."""
    if any(isinstance(entry, WeeksLine) for entry in parsed.entries.values()):
        plan = replace(plan, start=plan.first_day)
    weeks: dict[int, set[int]] = defaultdict(set)
    dated: dict[date, set[int]] = defaultdict(set)
    for entry in parsed.entries.values():
        match entry:
            case DateLine():
                plan = plan.with_date(entry.which, entry.day)
            case LessonLine():
                dated[entry.day].update(entry.topic_ids)
            case WeeksLine():
                for week in entry.weeks:
                    weeks[week].update(entry.topic_ids)
            case _:
                assert_never(entry)
    all_weeks = {**plan.weeks, **{week: sorted(ids) for week, ids in weeks.items()}}
    all_dated = {**plan.dated, **{day: sorted(ids) for day, ids in dated.items()}}
    return replace(
        plan,
        weeks={week: ids for week, ids in all_weeks.items() if ids},
        dated={day: ids for day, ids in all_dated.items() if ids},
    )


def earliest_for(which: PlanDate, start: date | None, today: date) -> date:
    """Return the earliest day that one of a plan's dates can mean when it has no year."""
    if which is PlanDate.START:
        return today - HALF_A_YEAR
    return (start or today) - LATELY


def is_nothing(typed: str) -> bool:
    """Return whether text such as "none" or "holiday" stands for no topics or no date."""
    return _NOTHING.fullmatch(typed) is not None


def _date_prefixes(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to cut a line into a date and the rest, the longest date first."""
    cuts = [*re.finditer(r"[\s:=|,]+|$", text)][:LONGEST_DATE_WORDS]
    for cut in reversed(cuts):
        yield text[: cut.start()], text[cut.end() :].lstrip("-–— ")


def _sets_start(text: str) -> bool:
    found = _KEYWORD_LINE.fullmatch(text)
    return bool(found and found[PlanDate.START.name])


def _contradicts(entry: DateLine, parsed: ParsedPlan) -> bool:
    earlier = (each for each in parsed.entries.values() if isinstance(each, DateLine))
    return any(each.which is entry.which and each.day != entry.day for each in earlier)


@dataclass(slots=True)
class _Reader:
    """Reads a plan's lines by one date convention."""

    today: date
    start: date | None
    convention: DateConvention
    find_topics: FindTopics

    def read(self, lines: list[str]) -> ParsedPlan:
        parsed = ParsedPlan()
        # The start goes first, as the other dates take their year from it.
        for index in sorted(range(len(lines)), key=lambda index: not _sets_start(lines[index])):
            try:
                self._add_line(parsed, index, lines)
            except BadLine as problem:
                parsed.problems[index] = message_of(problem)
        return parsed

    def _add_line(self, parsed: ParsedPlan, index: int, lines: list[str]) -> None:
        text = lines[index]
        entry = self._read_line(text)
        if entry is None:
            is_title = index == 0 and len(lines) > 1 and not _LIKE_A_LESSON.search(text)
            if not is_title:
                raise BadLine(_("Begin it with a week, a date, “start”, “exam” or “last day”."))
            parsed.title = text
            return
        if isinstance(entry, DateLine):
            if _contradicts(entry, parsed):
                raise BadLine(_("An earlier line gives another date for that."))
            if entry.which is PlanDate.START:
                self.start = entry.day
        parsed.entries[index] = entry

    def _read_line(self, text: str) -> PlanLine | None:
        """Return what a line says, or None if it does not begin as any line of a plan does."""
        if len(text) > MAX_LINE_CHARS:
            raise BadLine(
                ngettext(
                    "It is longer than {count} character.",
                    "It is longer than {count} characters.",
                    MAX_LINE_CHARS,
                )
            )
        if found := _KEYWORD_LINE.fullmatch(text):
            return self._date_line(found)
        earliest_lesson = self.start - LATELY if self.start else self.today - HALF_A_YEAR
        for typed, rest in _date_prefixes(text):
            if day := self._read_date(typed, earliest_lesson):
                if re.fullmatch(_KEYWORD, rest, re.IGNORECASE):
                    # "20 May: exam" is "exam 20 May".
                    return self._read_line(f"{rest} {typed}")
                return LessonLine(day, self._read_topics(rest))
        if found := _WEEKS_LINE.fullmatch(text):
            return self._weeks_line(found)
        return None

    def _date_line(self, found: re.Match[str]) -> DateLine:
        which = next(which for which in PlanDate if found[which.name])
        typed = found["date"]
        day = self._read_date(typed, earliest_for(which, self.start, self.today))
        is_cleared = bool(typed) and is_nothing(typed)
        if day is None and not is_cleared:
            raise BadLine(_("I can't read its date. Write it like 20 May or 2027-05-20."))
        return DateLine(which, day)

    def _weeks_line(self, found: re.Match[str]) -> WeeksLine:
        first = int(found["first"])
        last = int(found["last"] or first)
        if not 1 <= first <= last <= MAX_WEEKS:
            raise BadLine(_("Weeks run upwards, from 1 to {most}.", most=MAX_WEEKS))
        is_pair = (found["link"] or "").lower() in ("&", "+", ",", "and")
        weeks = (first, last) if is_pair else tuple(range(first, last + 1))
        return WeeksLine(weeks, self._read_topics(found["topics"]))

    def _read_date(self, typed: str, earliest: date) -> date | None:
        if day := parse_date(typed, self.today, earliest, self.convention):
            return day
        if meanings_of_date(typed, self.today, earliest):
            raise BadLine(_("Its day and month are not in the same order as on the other lines."))
        return None

    def _read_topics(self, typed: str) -> list[int]:
        if not typed:
            raise BadLine(_("It names no topics. Write “none” to clear them."))
        return [] if is_nothing(typed) else self.find_topics(typed)
