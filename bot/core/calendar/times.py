"""Times of day and days of the week, as people type them and as we write them."""

import re
from datetime import date, datetime, time, tzinfo

from bot.core.calendar.terms import EVERY_DAY

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEKDAYS = frozenset(range(5))
WEEKENDS = frozenset({5, 6})

_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h：]?(?P<minute>\d\d)(?::00)?)?\s*(?:(?P<half>[ap])\.?m\.?|h)?"
)
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_NAMED_DAYS = {
    "daily": EVERY_DAY,
    "everyday": EVERY_DAY,
    "day": EVERY_DAY,
    "weekday": WEEKDAYS,
    "workday": WEEKDAYS,
    "weekend": WEEKENDS,
}


def parse_time(typed: str) -> time | None:
    text = typed.strip().casefold().removeprefix("at ").strip(" ,")
    if not (found := _TIME.fullmatch(text)):
        return _NAMED_TIMES.get(text)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    return time(hour, minute) if hour < 24 and minute < 60 else None


def parse_weekday(word: str) -> int | None:
    stem = word.removesuffix("s").removesuffix(".")
    days = [n for n, name in enumerate(DAY_NAMES) if name.casefold().startswith(stem)]
    return days[0] if days and len(stem) >= 3 else None


def _days_of(part: str) -> frozenset[int] | None:
    if known := _NAMED_DAYS.get(part.removesuffix("s")):
        return known
    days = [parse_weekday(word) for word in part.split("-")]
    listed = [day for day in days if day is not None]
    if len(listed) < len(days):
        return None
    if len(listed) != 2:
        return frozenset(listed)
    first, last = listed
    return frozenset((first + ahead) % 7 for ahead in range((last - first) % 7 + 1))


def parse_weekdays(typed: str) -> frozenset[int] | None:
    """Read `daily`, `weekdays`, `mon-thu`, `on Mondays and Fridays` and the like."""
    text = re.sub(r"[-–—]|\b(?:to|through)\b", "-", " ".join(typed.casefold().split()))
    parts = re.split(r"[ ,;/&+]+", re.sub(r" ?- ?", "-", text))
    found = [_days_of(part) for part in parts if part not in ("", "on", "every", "and")]
    if not found or None in found:
        return None
    return frozenset(day for days in found if days for day in days)


def format_weekdays(weekdays: frozenset[int]) -> str:
    names = {EVERY_DAY: "Daily", WEEKDAYS: "Weekdays", WEEKENDS: "Weekends"}
    return names.get(weekdays) or ", ".join(DAY_NAMES[day][:3] for day in sorted(weekdays))


def format_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def format_instant(at: datetime, zone: tzinfo) -> str:
    local = at.astimezone(zone)
    return f"{format_day(local)}, {local:%H:%M}"
