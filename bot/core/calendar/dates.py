"""Dates and stretches of days, as people type them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product

from banks.messages import Message, pgettext
from bot.core.calendar.terms import DAY, WEEK, Break, monday_of
from bot.core.calendar.times import format_day, format_day_with_year, parse_weekday

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
MAX_CHARS = 80
# A date with no year that is this little behind means the past, and not next year.
LATELY = timedelta(days=60)

_YEARS = range(2000, 2100)
_YEAR_FIRST = re.compile(r"(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?")
_NUMERIC = re.compile(r"(\d\d?)([-/]|\. ?)(\d\d?)(?:\2(\d{4}|\d\d)|(\.))?")
_DAY_MONTH = re.compile(r"(?P<day>\d\d?)\.?[ -]?(?P<month>[a-z]{3,})\.?(?:[ -](?P<year>\d{4}))?")
_MONTH_DAY = re.compile(r"(?P<month>[a-z]{3,})\.? ?(?P<day>\d\d?)(?: (?P<year>\d{4}))?")
_LENGTH = re.compile(r"(?:for )?(\d{1,3}|an?|one|two|three|four) ?(d|days?|w|wks?|weeks?)")
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_UNTIL = r"(?:to|until|till?|through|thru)"
_BETWEEN = re.compile(rf"(?: {_UNTIL})+ | ?(?:-|\.\.) ?| ")
_OPEN_ENDED = ("now", "indefinitely")


@dataclass(frozen=True, slots=True)
class DateConvention:
    """One way to read what people mean differently. Text is sure if all that fit it agree."""

    is_month_first: bool
    # Whether "Monday", said on a Monday, is today.
    counts_today: bool


CONVENTIONS = tuple(DateConvention(*choice) for choice in product((False, True), (True, False)))


def _tidy(typed: str) -> str:
    text = re.sub(r"[–—−]", "-", typed.casefold())
    return " ".join(re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:on|the|of)\b|,", " ", text).split())


def _month(word: str) -> int:
    return next((n for n, name in enumerate(MONTH_NAMES, 1) if name.lower().startswith(word)), 0)


def _numbers(text: str, habit: DateConvention) -> tuple[str | None, int, int] | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return found[1], int(found[3]), int(found[4])
    if found := _NUMERIC.fullmatch(text):
        first, second = int(found[1]), int(found[3])
        # Only those who put the day first write 4.3. or 4.3.2027.
        is_dotted = "." in found[2] and (found[4] or found[5])
        is_month_first = habit.is_month_first and not is_dotted
        return (found[4], first, second) if is_month_first else (found[4], second, first)
    if found := _DAY_MONTH.fullmatch(text) or _MONTH_DAY.fullmatch(text):
        return found["year"], _month(found["month"]), int(found["day"])
    return None


def _calendar_day(text: str, earliest: date, habit: DateConvention) -> date | None:
    if not (numbers := _numbers(text, habit)):
        return None
    typed_year, month, day = numbers
    year = earliest.year + ((month, day) < (earliest.month, earliest.day))
    if typed_year:
        year = int(typed_year) + (_YEARS.start if len(typed_year) == 2 else 0)
    try:
        return date(year, month, day) if year in _YEARS else None
    except ValueError:
        return None


def _weekday_from(day: date, weekday: int) -> date:
    return day + DAY * ((weekday - day.weekday()) % 7)


def parse_date(typed: str, today: date, earliest: date, habit: DateConvention) -> date | None:
    """A date with no year is the first such from `earliest` on."""
    text = _tidy(typed[: MAX_CHARS + 1])
    if len(typed) > MAX_CHARS:
        return None
    if named := {"now": today, "today": today, "tomorrow": today + DAY}.get(text):
        return named
    lead, _, rest = text.partition(" ")
    if (weekday := parse_weekday(rest if lead in ("this", "next") else text)) is not None:
        counts_today = {"this": True, "next": False}.get(lead, habit.counts_today)
        return _weekday_from(today if counts_today else today + DAY, weekday)
    if (weekday := parse_weekday(lead)) is not None:
        day = _calendar_day(rest, earliest, habit)
        return day if day and day.weekday() == weekday else None
    return _calendar_day(text, earliest, habit)


def meanings_of_date(typed: str, today: date, earliest: date) -> list[date]:
    return sorted(
        {day for habit in CONVENTIONS if (day := parse_date(typed, today, earliest, habit))}
    )


def _last_day(text: str, first_day: date, today: date, habit: DateConvention) -> date | None:
    if found := _LENGTH.fullmatch(text):
        count = _COUNTS.get(found[1]) or int(found[1])
        return first_day + count * (WEEK if found[2][0] == "w" else DAY) - DAY
    if first_day > today and (weekday := parse_weekday(text)) is not None:
        return _weekday_from(first_day + DAY, weekday)
    return parse_date(text, today, first_day - LATELY, habit)


def _with_months(first: str, last: str) -> tuple[str, str]:
    """Complete "4-8 March", "4.-8.3." and "March 4-8"."""
    if re.fullmatch(r"\d\d?\.?", first):
        shared = re.fullmatch(r"\d\d?(\.? ?[a-z]{3}.*|\.\d\d?\.\d*)", last)
        return (first.rstrip(".") + shared[1] if shared else first), last
    if (found := _MONTH_DAY.fullmatch(first)) and re.fullmatch(r"\d\d?(?: \d{4})?", last):
        return first, f"{found['month']} {last}"
    return first, last


def _stretches(text: str, today: date, habit: DateConvention) -> list[Break]:
    earliest, monday = today - LATELY, monday_of(today)
    if text in _OPEN_ENDED:
        return [Break(today, None)]
    if week := {"this week": monday, "next week": monday + WEEK}.get(text):
        return [Break(week, week + WEEK - DAY)]
    if day := parse_date(text.removeprefix("from "), today, earliest, habit):
        return [Break(day, None if text.startswith("from ") else day)]
    if _LENGTH.fullmatch(text) or re.match(f"{_UNTIL} ", text):
        text = f"today {text}"
    text, found = text.removeprefix("from "), []
    for gap in _BETWEEN.finditer(text):
        first, last = _with_months(text[: gap.start()], text[gap.end() :])
        first_day = parse_date(first, today, earliest, habit)
        if first_day and (last_day := _last_day(last, first_day, today, habit)):
            found.append(Break(first_day, last_day))
    return found


def meanings_of_break(typed: str, today: date) -> list[Break]:
    """Return each stretch that it could mean, even one that is past or ends before it starts."""
    text = _tidy(typed) if len(typed) <= MAX_CHARS else ""
    return [
        *dict.fromkeys(each for habit in CONVENTIONS for each in _stretches(text, today, habit))
    ]


def format_date(day: date, today: date) -> Message:
    """Write a date as "Thu 4 Mar", with its year unless that is this year."""
    return format_day(day) if day.year == today.year else format_day_with_year(day)


def format_break(pause: Break, today: date) -> Message:
    """Write the days of a break as one date, a range, or a start with no end."""
    first = format_date(pause.first_day, today)
    if pause.last_day is None:
        return pgettext("dates", "from {first} on", first=first)
    if pause.last_day == pause.first_day:
        return first
    last = format_date(pause.last_day, today)
    return pgettext("dates", "{first} to {last}", first=first, last=last)
