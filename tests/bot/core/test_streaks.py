from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.scoring.streaks import Streak, is_excused, streak_of

START = date(2027, 1, 1)
diaries = st.text("S+x.", max_size=60)


def fold(diary):
    """S: studied on a due day. +: studied on another. x: missed a due day. .: neither."""
    days = {START + timedelta(n): mark for n, mark in enumerate(diary)}
    studied = {day for day, mark in days.items() if mark in "S+"}
    return streak_of(studied, {day for day, mark in days.items() if mark in "Sx"}, START)


@pytest.mark.parametrize(
    ("diary", "expected"),
    [
        ("", Streak(0, 0, 0)),
        ("SSSSS..S", Streak(6, 6, 0)),
        ("SS+xS", Streak(1, 3, 0)),
        ("SSSSSSSxS", Streak(8, 8, 0)),
        ("SSSSSSSxxS", Streak(1, 7, 0)),
        ("S" * 28, Streak(28, 28, 2)),
        ("S" * 21 + "xxx", Streak(0, 21, 0)),
    ],
)
def test_known_diaries(diary, expected):
    assert fold(diary) == expected


def test_days_before_joining_do_not_count():
    days = {START + timedelta(n) for n in range(5)}
    assert streak_of(days, set(), START + timedelta(3)).days == 2


@given(diaries)
def test_days_that_are_not_due_change_nothing(diary):
    assert fold(diary) == fold(diary.replace(".", "")) == fold(diary.replace("+", "S"))


@given(diaries)
def test_a_streak_stays_within_its_bounds(diary):
    streak, since_last_miss = fold(diary), diary.rpartition("x")[2].replace(".", "")
    assert len(since_last_miss) <= streak.days <= streak.best <= diary.count("S") + diary.count("+")
    assert 0 <= streak.freezes <= min(2, streak.days // 7)


@given(st.lists(st.tuples(st.integers(-100, 300), st.integers(0, 90)), max_size=5))
def test_a_day_is_excused_by_over_an_hour_offline_within_it(outages):
    def at(minute):
        return datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)

    minutes = {m for start, length in outages for m in range(start, start + length) if 0 <= m < 240}
    spans = [(at(start), at(start + length)) for start, length in outages]
    assert is_excused(at(0), at(240), spans) == (len(minutes) > 60)


def nightly(days, hours):
    first = datetime(2027, 1, 1, 2, tzinfo=UTC)
    return [(first + timedelta(n), first + timedelta(n, hours=hours)) for n in days]


def is_day_excused(day, outages, length=1):
    opens_at = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(day)
    return is_excused(opens_at, opens_at + timedelta(length), outages)


@given(st.integers(2, 20), st.integers(4, 29))
def test_a_machines_usual_hours_off_excuse_nothing(hours, day):
    assert not is_day_excused(day, nightly(range(30), hours))


def test_an_outage_beyond_the_usual_hours_excuses_the_day():
    evening = datetime(2027, 1, 21, 19, tzinfo=UTC), datetime(2027, 1, 21, 21, tzinfo=UTC)
    assert is_day_excused(20, [*nightly(range(30), 2), evening])


def test_every_day_of_a_long_stop_is_excused_and_so_is_an_evening_after_it():
    outages = [*nightly([0], 24 * 20), *nightly([21], 2)]
    assert all(is_day_excused(day, outages) for day in range(22))


def test_one_outage_excuses_a_drill_that_is_open_for_a_week():
    assert is_day_excused(20, nightly([20], 2), length=7)
