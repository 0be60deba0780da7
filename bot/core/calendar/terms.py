"""Terms, breaks and timetables: when drills post and days end, in a zone's local time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
# How late a drill may still be posted after downtime.
LATEST_CATCH_UP = timedelta(hours=12)
EVERY_DAY = frozenset(range(7))


def tzinfo_of(zone: str | None) -> tzinfo:
    """Return the zone that a group's days and weeks follow: UTC until it has one."""
    return ZoneInfo(zone) if zone else UTC


def instant(day: date, at: time, zone: tzinfo) -> datetime:
    """Return a local date and time in UTC.

    A time that a clock change repeats means its first occurrence. One that it skips moves on by
    the gap.
    """
    return datetime.combine(day, at.replace(fold=0), zone).astimezone(UTC)


def end_of_day(day: date, zone: tzinfo) -> datetime:
    """Return the midnight that ends a local day."""
    return instant(day + DAY, time(), zone)


def day_bounds(day: date, zone: tzinfo) -> tuple[datetime, datetime]:
    """Return the midnights that begin and end a local day."""
    return instant(day, time(), zone), end_of_day(day, zone)


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


@dataclass(frozen=True, slots=True)
class Break:
    """Days with no drills, no reminders and no lost streaks. Both ends are included."""

    first_day: date
    # None for one that lasts until it is ended.
    last_day: date | None

    def touches(self, first_day: date, last_day: date) -> bool:
        """Return whether it includes any day from `first_day` to `last_day`."""
        return self.first_day <= last_day and first_day <= (self.last_day or date.max)


def merge_breaks(breaks: Iterable[Break]) -> list[Break]:
    """Return the same days in order, with breaks that overlap or adjoin made one."""
    merged: list[Break] = []
    for current in sorted(breaks, key=lambda each: each.first_day):
        if not merged or not merged[-1].touches(current.first_day - DAY, current.first_day):
            merged.append(current)
            continue
        previous = merged.pop()
        if previous.last_day and current.last_day:
            merged.append(Break(previous.first_day, max(previous.last_day, current.last_day)))
        else:
            merged.append(Break(previous.first_day, None))
    return merged


@dataclass(frozen=True, slots=True)
class Term:
    """The days on which a group studies, in its own zone. A missing end is no limit."""

    zone: tzinfo = UTC
    first_day: date | None = None
    last_day: date | None = None
    breaks: tuple[Break, ...] = ()

    def day_of(self, at: datetime) -> date:
        """Return the group's local date at an instant."""
        return at.astimezone(self.zone).date()

    def break_on(self, day: date) -> Break | None:
        return next((each for each in self.breaks if each.touches(day, day)), None)

    def is_off(self, day: date) -> bool:
        """Return whether a day is outside the term, or in a break."""
        is_within = (self.first_day or day) <= day <= (self.last_day or day)
        return not is_within or self.break_on(day) is not None

    def next_day_on(self, day: date) -> date | None:
        """Return the first day from this one on that is not off, if there is any."""
        day = max(day, self.first_day or day)
        while current_break := self.break_on(day):
            if current_break.last_day is None:
                return None
            day = current_break.last_day + DAY
        return None if self.is_off(day) else day

    def excuses(self, day: date, answerable_until: datetime) -> bool:
        """Return whether the day is off, or a break took some of its answering time."""
        last_day = self.day_of(answerable_until - timedelta.resolution)
        return self.is_off(day) or any(each.touches(day, last_day) for each in self.breaks)


@dataclass(frozen=True, slots=True)
class Slot:
    """One scheduled post of a drill: its local date, and its instant."""

    day: date
    at: datetime


@dataclass(frozen=True, slots=True)
class Timetable:
    """A local time on certain weekdays, repeated through a term."""

    at: time
    weekdays: frozenset[int]
    zone: tzinfo
    term: Term = Term()

    def slots(self, after: datetime, last_posted: date | None = None) -> Iterator[Slot]:
        """Yield the slots later than `after`. A local date that has posted never does again."""
        day = after.astimezone(self.zone).date() - DAY
        if last_posted:
            day = max(day, last_posted + DAY)
        while True:
            at = instant(day, self.at, self.zone)
            # The group's zone may differ from the timetable's, and so may its date.
            group_day = self.term.day_of(at)
            next_day_on = self.term.next_day_on(group_day)
            if next_day_on is None:
                return
            is_scheduled = day.weekday() in self.weekdays and next_day_on == group_day
            if is_scheduled and at > after:
                yield Slot(day, at)
            day += DAY

    def slot_to_post(
        self, due_at: datetime, now: datetime, last_posted: date | None
    ) -> Slot | None:
        """Return the latest slot from `due_at` to now, unless it is too old to be worth posting."""
        after = max(due_at - timedelta(seconds=1), now - LATEST_CATCH_UP)
        slot = next(self.slots(after, last_posted), None)
        return slot if slot and slot.at <= now else None

    def closing(self, day: date, at: time) -> datetime:
        """Return when a round posted then closes: the same local time on the drill's next day."""
        following = (day + DAY * ahead for ahead in range(1, 8))
        next_day = next(each for each in following if each.weekday() in self.weekdays)
        return instant(next_day, at, self.zone)
