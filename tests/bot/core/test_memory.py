from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.scoring.memory import AGAIN, GOOD, memory_after

MIDNIGHT = datetime(2027, 3, 1, tzinfo=UTC)
minutes_of_a_day = st.integers(0, 24 * 60 - 1)


def stability_after(miss, recall):
    missed_at, recalled_at = MIDNIGHT + miss, MIDNIGHT + recall
    missed = memory_after(None, AGAIN, missed_at, missed_at.date(), in_review=False)
    return memory_after(missed, GOOD, recalled_at, recalled_at.date(), in_review=True).stability


@pytest.mark.parametrize("minutes", [-6, 6])
def test_the_next_day_is_a_day_later_whatever_the_minute(minutes):
    miss = timedelta(hours=20)
    next_day = miss + timedelta(days=1, minutes=minutes)
    assert stability_after(miss, next_day) == pytest.approx(1.89, abs=0.005)


@given(minutes_of_a_day, minutes_of_a_day, st.integers(0, 30))
def test_only_the_calendar_days_between_two_answers_matter(first, second, days):
    by_the_minute = stability_after(timedelta(minutes=first), timedelta(days, minutes=second))
    assert by_the_minute == stability_after(timedelta(), timedelta(days))
