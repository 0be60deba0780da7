"""Reads the lines of a pasted plan: `week 3: svm, kernels`, `2027-02-08 pca`, `exam 20 May`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache, partial
from itertools import chain

from banks.messages import _, join, message_of, ngettext
from bot.core.calendar.dates import (
    CONVENTIONS,
    LATELY,
    DateConvention,
    format_date,
    meanings_of_date,
    parse_date,
)
from bot.core.calendar.plans import MAX_WEEKS, Plan, PlanDate, PlannedTopic
from bot.core.calendar.terms import DAY, WEEK
from bot.core.calendar.times import parse_weekday
from bot.core.typed.lexicon import ENGLISH_ONLY, Lexicon

MAX_LINE_CHARS = 600
# A plan may be entered when its term is well under way.
HALF_A_YEAR = timedelta(days=182)
LONGEST_DATE_WORDS = 6
# Days into its week, for an exam that has only a week. Revision then covers Monday to Friday.
ASSUMED_EXAM_DAY = 4

_GAP = r"[\s:=|,.)–—-]"
_WEEKS_LINE = re.compile(
    r"(?:(?:weeks?|wks?|w)\.? ?)?(?P<first>\d{1,3})"
    r"(?: ?(?P<link>[-–—&+,]|to|and) ?(?P<last>\d{1,3}))?(?![\w/]|[.-]\d)"
    rf"(?: ?\((?P<aside>[^)]*)\))?{_GAP}*(?P<topics>.*)",
    re.IGNORECASE,
)
_WEEK_NUMBERS = r"(\d{1,3}(?:(?:[-–—]| to | and )\d{1,3})?)"
_WEEKS_ALONE = re.compile(rf"week {_WEEK_NUMBERS}|{_WEEK_NUMBERS}[ -]week")
_KEYWORDS = {
    PlanDate.START: r"(?:term |course )?(?:starts?|begins?)(?: date| day)?|first day",
    PlanDate.EXAM_DAY: r"(?:final exam(?:ination)?|finals?|exam)(?: date| day)?",
    PlanDate.LAST_DAY: r"last day|(?:term |course )?ends?(?: date| of term)?",
}
_MIDTERM = r"mid[- ]?(?:term|sem(?:ester)?)s?(?: exam(?:ination)?| test)?"
_KEYWORD = "|".join([*_KEYWORDS.values(), _MIDTERM])
_KEYWORD_GROUPS = "|".join(f"(?P<{which.name}>{words})" for which, words in _KEYWORDS.items())
_KEYWORD_LINE = re.compile(
    rf"(?:{_KEYWORD_GROUPS})(?:{_GAP}+|$)(?:is )?(?P<date>.*)", re.IGNORECASE
)
_MIDTERM_LINE = re.compile(rf"{_MIDTERM}(?:{_GAP}+|$)(?:is )?(?P<date>.*)", re.IGNORECASE)
# "Exam 2: 9 April" is a midterm too.
_NUMBERED_EXAM_LINE = re.compile(
    rf"(?:{_MIDTERM}|exam) ?#?(?P<number>[1-9])(?:[\s:=|,)–—]{_GAP}*|$)(?P<date>.*)",
    re.IGNORECASE,
)
_EXAM = rf"(?:(?P<midterm>{_MIDTERM}|exam(?= [1-9]))|final exam(?:ination)?|finals?)"
# An exam in a week's list of topics, with its date if that is given.
_EXAM_IN_LIST = re.compile(
    rf"(?:^|[,;|+&] ?|\band ){_EXAM}(?=$|[\s:,;|(–—-])"
    r"(?:(?: [1-9])?[\s:–—-]*\((?P<aside>[^)]*)\)|[\s:–—-]*(?P<date>[^,;|]*))",
    re.IGNORECASE,
)
# The first cell of a table's row is a week's number, even if a date comes next.
_NUMBERED_ROW = re.compile(r"^[| ]*(\d\d?) *[\t|](?=.*\S)")
# Some chat apps join the lines of a command's argument.
_LOST_LINE_BREAK = re.compile(
    rf"[;|] ?(?=weeks? ?\d|\d{{4}}-|(?:{_KEYWORD}){_GAP}+(?:\w+ ){{0,2}}(?:\d|none|\w+day))"
    rf"| (?=weeks? \d+(?:-\d+)?:)"
    rf"|(?<!final)(?<!term)(?<!course)(?<![:,&+]) (?=(?:{_KEYWORD}):? \d)",
    re.IGNORECASE,
)
_AFTER_A_DATE = re.compile(r"\(|(?:at|in|room) |\d\d?(?:[:.]\d\d| ?[ap]m)", re.IGNORECASE)
_HEADER = re.compile(r"(?:(?:week|date)s?\W+)+topics?", re.IGNORECASE)
# A first line like this is a mistyped lesson, and not a title.
_LIKE_A_LESSON = re.compile(r"\d ?:|\b\d\d?\b.*\w")
_NOTHING = re.compile(
    r"none|nothing|off|no (?:class|classes|lectures?)|reading week|tb[ad]|-*"
    r"|(?:(?:spring|fall|autumn|winter|easter) )?(?:break|holidays?|recess)"
    r"|(?:(?:mid-?term|final|exam) )*(?:revision|review)",
    re.IGNORECASE,
)

# Gives the topics in a list, or raises `BadLine`.
FindTopics = Callable[[str], list[PlannedTopic]]


class BadLine(Exception):
    """A line cannot be read. The message says why, as a sentence."""


@dataclass(frozen=True, slots=True)
class DateLine:
    """A line that sets or clears the start, the exam or the last day."""

    which: PlanDate
    day: date | None


@dataclass(frozen=True, slots=True)
class MidtermLine:
    """A line that sets or clears a midterm. With a number, it leaves the other midterms alone."""

    day: date | None
    number: int | None = None


@dataclass(frozen=True, slots=True)
class LessonLine:
    """A line that gives the topics of one date."""

    day: date
    topics: list[PlannedTopic]


@dataclass(frozen=True, slots=True)
class WeeksLine:
    """A line that gives the topics of one or more weeks."""

    weeks: tuple[int, ...]
    topics: list[PlannedTopic]
    # An exam that it lists among them.
    exam: DateLine | MidtermLine | None = None
    # The exam's day was not given, and is taken to be the week's fifth.
    is_day_assumed: bool = False


PlanLine = DateLine | MidtermLine | LessonLine | WeeksLine


@dataclass(slots=True)
class ParsedPlan:
    """What each line says or what is wrong with it, by its index, and the title if there is one."""

    entries: dict[int, PlanLine] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    title: str = ""


def split_lines(text: str, lexicon: Lexicon = ENGLISH_ONLY) -> list[tuple[int, str]]:
    """Return the entries of a text, without list marks or a header, each with its line number."""
    found = []
    for number, raw_line in enumerate(text.splitlines(), 1):
        row = _NUMBERED_ROW.sub(r"week \1: ", raw_line.replace("*", "").replace("؛", ";"))
        normalized = " ".join(row.split())
        entries = _split_before_keywords(normalized, lexicon)
        for part in chain.from_iterable(map(_LOST_LINE_BREAK.split, entries)):
            content = part.strip(" -–•·#>|`;")
            if content and not _HEADER.fullmatch(content):
                found.append((number, content))
    return found


def _split_before_keywords(text: str, lexicon: Lexicon) -> list[str]:
    """Split a line at each semicolon after which another language's week or dated keyword comes."""
    first, *others = text.split(";")
    entries = [first]
    for part in others:
        worded = _with_english_keyword(part.strip(), lexicon)
        if worded != part.strip() and re.search(r"\d", worded):
            entries.append(part)
        else:
            entries[-1] += f";{part}"
    return entries


def _with_english_keyword(text: str, lexicon: Lexicon) -> str:
    """Put the week or keyword that a line begins with into English. Its topics stay as typed."""
    if not lexicon.languages:
        return text
    for typed, rest in _date_prefixes(text):
        english = lexicon.english(typed)
        if english == typed.casefold():
            continue
        if found := _WEEKS_ALONE.fullmatch(english):
            return f"week {found[1] or found[2]}: {rest}"
        if re.fullmatch(_KEYWORD, english):
            return f"{english} {rest}"
    return text


def read_lines(
    lines: list[str],
    plan: Plan,
    today: date,
    find_topics: FindTopics,
    lexicon: Lexicon = ENGLISH_ONLY,
) -> ParsedPlan:
    """Read the lines by the date convention that suits most of them.

    One line's 25/03 settles what 03/04 means on another. A date that stays ambiguous is a problem.
    """
    find_once = cache(find_topics)
    lines = [_with_english_keyword(line, lexicon) for line in lines]
    readings = [
        _Reader(today, plan.first_day, convention, find_once, lexicon).read(lines)
        for convention in CONVENTIONS
    ]
    best = min(readings, key=lambda reading: len(reading.problems))
    equally_good = [each for each in readings if each.problems.keys() == best.problems.keys()]
    for index in best.entries:
        meanings = [reading.entries[index] for reading in equally_good]
        dated = [each.exam if isinstance(each, WeeksLine) else each for each in meanings]
        days = {each.day for each in dated if each and each.day}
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


def earliest_for(which: PlanDate, start: date | None, today: date) -> date:
    """Return the earliest day that one of a plan's dates can mean when it has no year."""
    if which is PlanDate.START:
        return today - HALF_A_YEAR
    return (start or today) - LATELY


def is_nothing(typed: str, lexicon: Lexicon = ENGLISH_ONLY) -> bool:
    """Return whether text such as "none" or "holiday" stands for no topics or no date."""
    if lexicon.is_among(typed, ["none"]):
        return True
    # Each part of "Spring break - no class" says so.
    return all(_NOTHING.fullmatch(part.strip()) for part in re.split(r" [-–—] |[:()]", typed))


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


def _contradiction(which: PlanDate) -> str:
    if which is PlanDate.EXAM_DAY:
        return _("An earlier line gives another date for the exam. Call the first a “midterm”.")
    return _("An earlier line gives another date for that.")


@dataclass(slots=True)
class _Reader:
    """Reads a plan's lines by one date convention."""

    today: date
    start: date | None
    convention: DateConvention
    find_topics: FindTopics
    lexicon: Lexicon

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
                raise BadLine(
                    _("Begin it with a week, a date, “start”, “midterm”, “final” or “last day”.")
                )
            parsed.title = text
            return
        if isinstance(entry, DateLine):
            if _contradicts(entry, parsed):
                raise BadLine(_contradiction(entry.which))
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
        if midterm := self._midterm_line(text):
            return midterm
        if found := _KEYWORD_LINE.fullmatch(text):
            return self._date_line(found)
        earliest_lesson = self.start - LATELY if self.start else self.today - HALF_A_YEAR
        for typed, rest in _date_prefixes(text):
            if day := self._read_date(typed, earliest_lesson):
                english = self.lexicon.english(rest)
                if re.fullmatch(f"{_KEYWORD}|(?:{_MIDTERM}|exam) [1-9]", english):
                    # "20 May: exam" is "exam 20 May".
                    return self._read_line(f"{english}: {typed}")
                return LessonLine(day, self._read_topics(rest))
        if found := _WEEKS_LINE.fullmatch(text):
            return self._weeks_line(found)
        return None

    def _date_line(self, found: re.Match[str]) -> DateLine:
        which = next(which for which in PlanDate if found[which.name])
        return DateLine(which, self._date_or_none(found["date"], which))

    def _midterm_line(self, text: str) -> MidtermLine | None:
        unnumbered = _MIDTERM_LINE.fullmatch(text) or _KEYWORD_LINE.fullmatch(text)
        # In "midterm 2 March", the 2 is no midterm's number.
        is_dated = unnumbered and self._is_date(unnumbered["date"])
        if not is_dated and (found := _NUMBERED_EXAM_LINE.fullmatch(text)):
            day = self._date_or_none(found["date"], PlanDate.EXAM_DAY)
            return MidtermLine(day, int(found["number"]))
        if found := _MIDTERM_LINE.fullmatch(text):
            return MidtermLine(self._date_or_none(found["date"], PlanDate.EXAM_DAY))
        return None

    def _is_date(self, typed: str) -> bool:
        return bool(self._meanings(typed, self.start or self.today))

    def _meanings(self, typed: str, earliest: date) -> list[date]:
        return self.lexicon.read(lambda text: meanings_of_date(text, self.today, earliest), typed)

    def _date_or_none(self, typed: str, which: PlanDate) -> date | None:
        """Read a date, or a word that clears it. An hour or a room may follow the date."""
        if typed and is_nothing(typed, self.lexicon):
            return None
        earliest = earliest_for(which, self.start, self.today)
        for prefix, rest in _date_prefixes(typed):
            # In "Friday 31 April", the weekday alone is not the date.
            is_whole = not rest or (re.search(r"\d", prefix) and _AFTER_A_DATE.match(rest))
            if is_whole and (day := self._read_date(prefix, earliest)):
                return day
        raise BadLine(_("I can't read its date. Write it like 20 May or 2027-05-20."))

    def _weeks_line(self, found: re.Match[str]) -> WeeksLine:
        first = int(found["first"])
        last = int(found["last"] or first)
        if not 1 <= first <= last <= MAX_WEEKS:
            raise BadLine(_("Weeks run upwards, from 1 to {most}.", most=MAX_WEEKS))
        is_pair = (found["link"] or "").lower() in ("&", "+", ",", "and")
        weeks = (first, last) if is_pair else tuple(range(first, last + 1))
        topics = self._without_date(found["topics"])
        if self.lexicon.is_among(topics, ["midterm", "exam"]) and topics.casefold() != "exam":
            topics = self.lexicon.english(topics).replace("exam", "final")
        for mention in _EXAM_IN_LIST.finditer(topics):
            if exam_line := self._week_with_exam(weeks, mention):
                return exam_line
        return WeeksLine(weeks, self._read_topics(topics))

    def _without_date(self, text: str) -> str:
        """Drop the date that a syllabus puts between a week and its topics."""
        for typed, rest in _date_prefixes(text):
            # A bare 3.2 is likelier a section of the textbook.
            is_plainly_a_date = re.search(r"\d.*(?:[^\W\d]|/)|[^\W\d].*\d|\d{4}", typed)
            if rest and is_plainly_a_date and self._is_date(typed):
                return rest
        return text

    def _week_with_exam(self, weeks: tuple[int, ...], mention: re.Match[str]) -> WeeksLine | None:
        """Read a week that lists an exam. None means that it is a topic, as "Final project" is."""
        typed = (mention["aside"] or mention["date"] or "").strip()
        if not self._is_date(typed):
            # The midterm's own number may come first.
            typed = re.sub(r"^[1-9](?:[\s:–—-]+|$)", "", typed)
        is_dated = bool(re.search(r"\d", typed)) and self._is_date(typed)
        weekday = parse_weekday(typed.casefold().removeprefix("on "))
        if typed and not (is_dated or weekday is not None or mention["aside"]):
            return None
        if is_dated:
            day = self._date_or_none(typed, PlanDate.EXAM_DAY)
        elif self.start is None:
            raise BadLine(_("Give the exam's date, or add a line such as “start 8 Feb”."))
        else:
            first_day = self.start + WEEK * (weeks[-1] - 1)
            ahead = ASSUMED_EXAM_DAY if weekday is None else (weekday - first_day.weekday()) % 7
            day = first_day + DAY * ahead
        exam = MidtermLine(day) if mention["midterm"] else DateLine(PlanDate.EXAM_DAY, day)
        rest = (mention.string[: mention.start()] + mention.string[mention.end() :]).strip(" ,;|")
        topics = self._read_topics(rest) if rest else []
        return WeeksLine(weeks, topics, exam, is_day_assumed=not is_dated and weekday is None)

    def _read_date(self, typed: str, earliest: date) -> date | None:
        parse = partial(parse_date, today=self.today, earliest=earliest, convention=self.convention)
        if day := self.lexicon.read(parse, typed):
            return day
        if self._meanings(typed, earliest):
            raise BadLine(_("Its day and month are not in the same order as on the other lines."))
        return None

    def _read_topics(self, typed: str) -> list[PlannedTopic]:
        if not typed:
            raise BadLine(_("It names no topics. Write “none” to clear them."))
        return [] if is_nothing(typed, self.lexicon) else self.find_topics(typed)
