"""When drills post and days end, on the wall clock of a named zone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
LATEST_CATCH_UP = timedelta(hours=12)
EVERY_DAY = frozenset(range(7))


def tzinfo_of(zone: str | None) -> tzinfo:
    """Return the zone that a group's days and weeks follow: UTC until it has one."""
    return ZoneInfo(zone) if zone else UTC


def instant(day: date, at: time, zone: tzinfo) -> datetime:
    """A time that a clock change repeats is its first; one that it skips moves on by the gap."""
    return datetime.combine(day, at.replace(fold=0), zone).astimezone(UTC)


def day_bounds(day: date, zone: tzinfo) -> tuple[datetime, datetime]:
    return instant(day, time(), zone), instant(day + DAY, time(), zone)


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


@dataclass(frozen=True, slots=True)
class Break:
    first_day: date
    # None for one that lasts until it is ended.
    last_day: date | None

    def touches(self, first_day: date, last_day: date) -> bool:
        return self.first_day <= last_day and first_day <= (self.last_day or date.max)


def joined(breaks: Iterable[Break]) -> list[Break]:
    """Return the same days in order, with breaks that overlap or adjoin made one."""
    whole: list[Break] = []
    for each in sorted(breaks, key=lambda each: each.first_day):
        if whole and whole[-1].touches(each.first_day - DAY, each.first_day):
            ends = whole[-1].last_day, each.last_day
            whole[-1] = Break(whole[-1].first_day, ends[0] and ends[1] and max(ends[0], ends[1]))
        else:
            whole.append(each)
    return whole


@dataclass(frozen=True, slots=True)
class Term:
    """The days on which a group studies, in its own zone. A missing end is no limit."""

    zone: tzinfo = UTC
    first_day: date | None = None
    last_day: date | None = None
    breaks: tuple[Break, ...] = ()

    def day_of(self, at: datetime) -> date:
        return at.astimezone(self.zone).date()

    def break_on(self, day: date) -> Break | None:
        return next((each for each in self.breaks if each.touches(day, day)), None)

    def is_off(self, day: date) -> bool:
        is_within = (self.first_day or day) <= day <= (self.last_day or day)
        return not is_within or self.break_on(day) is not None

    def next_day_on(self, day: date) -> date | None:
        """Return the first day from this one on that is not off, if there is any."""
        day = max(day, self.first_day or day)
        while pause := self.break_on(day):
            if pause.last_day is None:
                return None
            day = pause.last_day + DAY
        return None if self.is_off(day) else day

    def excuses(self, day: date, answerable_until: datetime) -> bool:
        """Tell whether the day is off, or a break took some of its answering time."""
        last_day = self.day_of(answerable_until - timedelta.resolution)
        return self.is_off(day) or any(each.touches(day, last_day) for each in self.breaks)


@dataclass(frozen=True, slots=True)
class Slot:
    day: date
    at: datetime


@dataclass(frozen=True, slots=True)
class Timetable:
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
            if not (day_on := self.term.next_day_on(self.term.day_of(at))):
                return
            if day.weekday() in self.weekdays and at > after and day_on == self.term.day_of(at):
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
        return instant(next(d for d in following if d.weekday() in self.weekdays), at, self.zone)
