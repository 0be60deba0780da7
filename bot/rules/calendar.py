"""When drills post and days end, on the wall clock of a named zone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
LATEST_CATCH_UP = timedelta(hours=12)
EVERY_DAY = frozenset(range(7))


def clock_of(zone: str | None) -> tzinfo:
    """Return the zone that a group's days and weeks follow: UTC until it has one."""
    return ZoneInfo(zone) if zone else UTC


def instant(day: date, at: time, zone: tzinfo) -> datetime:
    """A time that a clock change repeats is its first; one that it skips moves on by the gap."""
    return datetime.combine(day, at.replace(fold=0), zone).astimezone(UTC)


def day_bounds(day: date, zone: tzinfo) -> tuple[datetime, datetime]:
    return instant(day, time(), zone), instant(day + DAY, time(), zone)


@dataclass(frozen=True, slots=True)
class Slot:
    day: date
    at: datetime


@dataclass(frozen=True, slots=True)
class Timetable:
    at: time
    weekdays: frozenset[int]
    zone: tzinfo

    def slots(self, after: datetime, last_posted: date | None = None) -> Iterator[Slot]:
        """Yield the slots later than `after`. A local date that has posted never does again."""
        day = after.astimezone(self.zone).date() - DAY
        if last_posted:
            day = max(day, last_posted + DAY)
        while True:
            if day.weekday() in self.weekdays and (at := instant(day, self.at, self.zone)) > after:
                yield Slot(day, at)
            day += DAY

    def slot_to_post(
        self, due_at: datetime, now: datetime, last_posted: date | None
    ) -> Slot | None:
        """Return the latest slot from `due_at` to now, unless it is too old to be worth posting."""
        after = max(due_at - timedelta(seconds=1), now - LATEST_CATCH_UP)
        slot = next(self.slots(after, last_posted))
        return slot if slot.at <= now else None

    def closing(self, day: date, at: time) -> datetime:
        """Return when a round posted then closes: the same local time on the drill's next day."""
        following = (day + DAY * ahead for ahead in range(1, 8))
        return instant(next(d for d in following if d.weekday() in self.weekdays), at, self.zone)
