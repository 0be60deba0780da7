from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.core.calendar.terms import EVERY_DAY, Timetable, day_bounds
from bot.core.scoring.points import Period
from tests.harness.clock import BERLIN, berlin

ZONES = [
    "Europe/Berlin",
    "America/New_York",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Asia/Kolkata",
]
zones = st.sampled_from(ZONES).map(ZoneInfo)
times = st.builds(time, st.integers(0, 23), st.sampled_from([0, 15, 30, 59]))
timetables = st.builds(Timetable, times, st.frozensets(st.integers(0, 6), min_size=1), zones)
instants = st.integers(0, 365 * 24 * 60).map(
    lambda m: datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=m)
)


@given(times, zones)
def test_a_daily_drill_has_one_slot_a_day_all_year_at_its_wall_time(at, zone):
    slots = list(islice(Timetable(at, EVERY_DAY, zone).slots(berlin("2027-01-01 00:00")), 366))
    assert all(b.day - a.day == timedelta(1) and a.at < b.at for a, b in pairwise(slots))
    moved = [slot for slot in slots if slot.at.astimezone(zone).time() != at]
    assert len(moved) <= 1


def test_a_skipped_time_posts_after_the_gap_and_a_repeated_one_the_first_time():
    table = Timetable(time(2, 30), EVERY_DAY, BERLIN)
    assert next(table.slots(berlin("2027-03-28 00:00"))).at == berlin("2027-03-28 03:30")
    assert next(table.slots(berlin("2027-10-31 00:00"))).at == datetime(
        2027, 10, 31, 0, 30, tzinfo=UTC
    )


@given(timetables, instants, st.lists(st.integers(1, 3000), max_size=25))
def test_however_it_is_woken_it_posts_each_recent_slot_once(table, now, gaps):
    every_slot = list(islice(table.slots(now), 60))
    due_at, last = every_slot[0].at, None
    for gap in gaps:
        before, now = now, now + timedelta(minutes=gap)
        slot = table.slot_to_post(due_at, now, last) if due_at <= now else None
        recent = [s for s in every_slot if max(before, now - timedelta(hours=12)) < s.at <= now]
        assert slot == (recent[-1] if recent else None)
        last = slot.day if slot else last
        due_at = next(table.slots(now, last)).at


@given(timetables, instants)
def test_a_round_closes_at_the_next_slot(table, now):
    first, second = islice(table.slots(now), 2)
    assert table.closing(first.day, table.at) == second.at


@given(zones, instants)
def test_every_instant_lies_in_its_local_day(zone, now):
    start, end = day_bounds(now.astimezone(zone).date(), zone)
    assert start <= now < end


@given(st.dates(date(2026, 1, 1), date(2030, 1, 1)))
def test_weeks_turn_on_monday_and_months_on_the_first(day):
    eve = day - timedelta(1)
    assert (Period.WEEK.key(day, 0) != Period.WEEK.key(eve, 0)) == (day.weekday() == 0)
    assert (Period.MONTH.key(day, 0) != Period.MONTH.key(eve, 0)) == (day.day == 1)
