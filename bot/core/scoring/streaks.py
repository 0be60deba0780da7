"""Streaks, worked out from a person's study days and the days that were due in a group."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import ceil
from statistics import median_low

from bot.core.calendar.terms import DAY

DAYS_PER_FREEZE = 7
MAX_FREEZES = 2
MILESTONES = (7, 14, 30, 50, 100, 200, 365, 500, 1000)
# An outage that is this much longer than usual excuses a missed day.
EXCUSING_OUTAGE = timedelta(hours=1)
PERIODS_COMPARED = 7

Interval = tuple[datetime, datetime]
Outages = Collection[Interval]


@dataclass(frozen=True, slots=True)
class Streak:
    """A current run of study days, the longest ever, and the freezes that will cover misses."""

    days: int = 0
    best: int = 0
    freezes: int = 0


def streak_of(studied: Set[date], due: Set[date], since: date) -> Streak:
    """Return the streak of the days from `since` on. `due` leaves out days still to be settled."""
    days = 0
    best = 0
    freezes = 0
    for day in sorted(studied | due):
        if day < since:
            continue
        if day in studied:
            days += 1
            best = max(best, days)
            if days % DAYS_PER_FREEZE == 0:
                freezes = min(freezes + 1, MAX_FREEZES)
        elif freezes:
            freezes -= 1
        else:
            days = 0
    return Streak(days, best, freezes)


def milestone_between(before: int, after: int) -> int | None:
    """Return the highest milestone that a streak passed in growing, if any."""
    return max((days for days in MILESTONES if before < days <= after), default=None)


def _time_offline(start: datetime, end: datetime, outages: Outages) -> timedelta:
    """Return how much of a period the outages cover. They may overlap each other."""
    offline = timedelta()
    counted_to = start
    for began, ended in sorted(outages):
        began = max(began, counted_to)
        ended = min(ended, end)
        if began < ended:
            offline += ended - began
            counted_to = ended
    return offline


def earlier_periods(opens_at: datetime, closes_at: datetime) -> list[Interval]:
    """Return the same hours on the days before, the latest first and with no overlap."""
    step = DAY * ceil((closes_at - opens_at) / DAY)
    return [(opens_at - step * n, closes_at - step * n) for n in range(1, PERIODS_COMPARED + 1)]


def is_excused(opens_at: datetime, closes_at: datetime, outages: Outages) -> bool:
    """Return whether the bot was offline for much more of a day's answering time than usual.

    A machine that is switched off each night has working hours, which people learn.
    """
    earlier = [_time_offline(*period, outages) for period in earlier_periods(opens_at, closes_at)]
    # A period that was lost altogether says nothing of the working hours.
    nearly_all = closes_at - opens_at - EXCUSING_OUTAGE
    usual = median_low(offline if offline < nearly_all else timedelta() for offline in earlier)
    return _time_offline(opens_at, closes_at, outages) > usual + EXCUSING_OUTAGE
